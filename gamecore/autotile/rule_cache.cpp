#include "gamecore/autotile/rule_cache.h"

namespace fuseyard {
namespace {

/// Returns the smallest rectangle around the cells in which two chunks differ.
QRect changedPartOf(const TileGrid::Chunk& before, const TileGrid::Chunk& after) {
    constexpr GridSize size{TileGrid::chunkSide, TileGrid::chunkSide};
    QRect changed;
    forEachCell(size, [&](Cell cell) {
        if (before[size.indexOf(cell)] != after[size.indexOf(cell)])
            changed |= QRect(cell.x, cell.y, 1, 1);
    });
    return changed;
}

} // namespace

std::vector<Cell> RuleCache::setSources(std::vector<TileGrid> sources) {
    const std::vector<TileGrid> before = std::exchange(m_sources, std::move(sources));
    if (before.size() != m_sources.size()) {
        m_chunks.clear();
        return chunksIn(bounds());
    }
    std::vector<Cell> outdated;
    const int radius = m_evaluator.radius();
    const auto outdate = [&](Cell corner, const TileGrid::Chunk& now, const TileGrid::Chunk& then) {
        const QRect changed = changedPartOf(then, now).translated(corner.x, corner.y);
        if (changed.isEmpty())
            return;
        for (const Cell chunk : chunksIn(changed.adjusted(-radius, -radius, radius, radius))) {
            m_chunks.erase(m_size.indexOf(chunk));
            outdated.push_back(chunk);
        }
    };
    for (std::size_t index = 0; index < before.size(); ++index)
        m_sources[index].forEachUnsharedChunk(before[index], outdate);
    return outdated;
}

std::vector<RuleMatch> RuleCache::matchesIn(const QRect& area) {
    std::vector<RuleMatch> matches;
    for (const Cell corner : chunksIn(area))
        for (const RuleMatch& match : matchesOfChunk(corner))
            if (area.contains(match.cell.x, match.cell.y))
                matches.push_back(match);
    sortForDrawing(matches);
    return matches;
}

const std::vector<RuleMatch>& RuleCache::matchesOfChunk(Cell corner) {
    // This is many screens' worth, and keeps a tour of the largest level from filling the memory.
    constexpr std::size_t mostChunks = 1024;
    constexpr int side = TileGrid::chunkSide;
    Q_ASSERT(m_size.contains(corner) && corner.x % side == 0 && corner.y % side == 0);
    if (const auto known = m_chunks.find(m_size.indexOf(corner)); known != m_chunks.end())
        return known->second;
    if (m_chunks.size() >= mostChunks)
        m_chunks.clear();
    std::vector<RuleMatch>& matches = m_chunks[m_size.indexOf(corner)];
    m_evaluator.evaluate(m_size, m_sources, QRect(corner.x, corner.y, side, side) & bounds(), matches);
    ++m_computedChunks;
    return matches;
}

std::vector<Cell> RuleCache::chunksIn(const QRect& area) const {
    constexpr int side = TileGrid::chunkSide;
    const QRect inside = area & bounds();
    std::vector<Cell> corners;
    if (inside.isEmpty())
        return corners;
    for (int top = inside.top() / side * side; top <= inside.bottom(); top += side)
        for (int left = inside.left() / side * side; left <= inside.right(); left += side)
            corners.push_back({left, top});
    return corners;
}

} // namespace fuseyard
