#pragma once

#include "gamecore/autotile/rule_evaluator.h"

namespace fuseyard {

/// The matches of one rule layer. Each chunk is computed when it is first asked for, and again only after a cell within
/// the reach of its patterns has changed. The editor feeds it a map's tiles, and the game a world's.
class RuleCache {
public:
    RuleCache(const Map& map, const LayerRules& layer, GridSize size) : m_evaluator(map, layer), m_size(size) {}

    const RuleEvaluator& evaluator() const { return m_evaluator; }
    GridSize size() const { return m_size; }

    /// Takes the present tiles of the source layers. Returns the corners of the chunks whose matches may have changed.
    std::vector<Cell> setSources(std::vector<TileGrid> sources);
    /// Returns the matches of the cells in an area, from back to front.
    std::vector<RuleMatch> matchesIn(const QRect& area);
    /// Returns those of the chunk with that corner, in reading order. They are valid until the next call.
    const std::vector<RuleMatch>& matchesOfChunk(Cell corner);
    /// Returns the corners of the chunks that an area touches.
    std::vector<Cell> chunksIn(const QRect& area) const;
    /// How many times a chunk has been computed.
    std::int64_t computedChunks() const { return m_computedChunks; }

private:
    QRect bounds() const { return {0, 0, m_size.width, m_size.height}; }

    RuleEvaluator m_evaluator;
    GridSize m_size;
    std::vector<TileGrid> m_sources;
    std::unordered_map<std::size_t, std::vector<RuleMatch>> m_chunks; ///< By the indices of their corners.
    std::int64_t m_computedChunks = 0;
};

} // namespace fuseyard
