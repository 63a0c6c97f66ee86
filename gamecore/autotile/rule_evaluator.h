#pragma once

#include "gamecore/autotile/pattern_matcher.h"
#include "gamecore/map/map.h"

#include <QRect>

namespace fuseyard {

/// One use of a rule on one cell.
struct RuleMatch {
    Cell cell = {};
    int rule = 0; ///< An index into the set's rules.
    int output = 0;
    int mirror = 0;   ///< As in RuleRoll.
    Cell jitter = {}; ///< In pixels.

    bool operator==(const RuleMatch&) const = default;
};

/// Sorts matches from back to front: an earlier rule draws over a later one, and each rule goes in reading order.
void sortForDrawing(std::vector<RuleMatch>& matches);

/// A tile that a match places.
struct DerivedTile {
    Cell cell = {};  ///< A stamp may put it outside the level.
    Cell shift = {}; ///< In pixels.
    TileValue value = 0;
    int opacity = 100;

    bool operator==(const DerivedTile&) const = default;
};

/// Returns the indices of the layers that a rule layer tests.
std::vector<int> sourceLayersOf(const Level& level, const LayerRules& rules);
/// Returns the tiles of those layers.
std::vector<TileGrid> sourceGridsOf(const Level& level, const LayerRules& rules);

/// A rule set, compiled for one layer of one map. What it finds for a cell depends only on the cells within `radius`.
class RuleEvaluator {
public:
    /// It keeps what it needs of the map. A rule set that the map lacks has no rules.
    RuleEvaluator(const Map& map, const LayerRules& layer);

    const RuleSet& ruleSet() const { return *m_set; }
    /// How far patterns reach, in cells.
    int radius() const { return m_radius; }
    /// How far from its cell a match may place a tile, in cells.
    int reach() const { return m_reach; }

    /// Appends the matches of the cells in `area`, in reading order. The area must lie in a level of `size`, and should
    /// be about as large as a chunk.
    void evaluate(GridSize size, std::span<const TileGrid> sources, const QRect& area, std::vector<RuleMatch>& matches);
    /// Calls `visit` with the matches of each chunk of a level, until it returns false.
    void evaluateAll(GridSize size, std::span<const TileGrid> sources,
                     const std::function<bool(const std::vector<RuleMatch>&)>& visit);
    /// Lets an importer see and change the outcome of each random choice.
    void setRollFilter(std::function<void(RuleRoll&)> filter) { m_rollFilter = std::move(filter); }

    const RuleOutput& outputOf(const RuleMatch& match) const;
    /// How far the output is moved, in pixels.
    Cell shiftOf(const RuleMatch& match) const;
    /// Appends the tiles of a match. Those that the map lacks are left out.
    void appendTiles(const RuleMatch& match, std::vector<DerivedTile>& tiles) const;

private:
    /// What one of the matcher's patterns stands for.
    struct Variant {
        int rule = 0;
        int mirror = 0;
    };

    void compilePatterns(const Map& map);
    void compileOutputs(const Map& map);
    KindSet kindsOf(TileValue value) const;
    /// Fills `m_window` with the symbols of `window`, which may reach beyond the level.
    void readWindow(GridSize size, std::span<const TileGrid> sources, const QRect& window);
    /// Tries the patterns that matched a cell, in their order.
    void applyRules(Cell cell, std::span<const PatternMatcher::Word> matched, std::vector<RuleMatch>& matches) const;
    RuleRoll rollAt(const TileRule& rule, Cell place, int mirror) const;

    Shared<RuleSet> m_set;
    LayerRules m_layer;
    Map m_tilesets; ///< A map that has only the tilesets.
    PatternMatcher m_matcher;
    std::vector<Variant> m_variants;
    std::unordered_map<TileValue, KindSet> m_kindsById;
    std::array<KindSet, collisionNames.size()> m_kindsByCollision;
    std::vector<std::vector<std::vector<TileValue>>> m_values; ///< By rule, output and piece.
    int m_radius = 0;
    int m_reach = 0;
    std::vector<PatternMatcher::Symbol> m_window;
    std::function<void(RuleRoll&)> m_rollFilter;
};

} // namespace fuseyard
