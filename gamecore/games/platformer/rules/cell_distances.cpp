#include "gamecore/games/platformer/rules/cell_distances.h"

namespace fuseyard::platformer {

CellDistances::CellDistances(const Terrain& terrain, std::vector<Cell> sources, std::size_t maxCells)
    : m_sources(std::move(sources)), m_steps(terrain.size()) {
    Q_ASSERT(!m_sources.empty());
    for (Cell& source : m_sources) {
        source = terrain.size().clamped(source);
        m_steps.set(source, 1);
    }
    std::vector<Cell> reached = m_sources;
    for (std::size_t done = 0; done < reached.size() && reached.size() < maxCells; ++done) {
        const Cell cell = reached[done];
        const TileValue steps = m_steps.at(cell);
        m_farthest = static_cast<int>(steps);
        for (const Direction direction : allDirections) {
            const Cell next = cell + offsetOf(direction);
            if (!terrain.size().contains(next) || m_steps.at(next) != 0 || isWall(terrain.at(next)))
                continue;
            m_steps.set(next, steps + 1);
            reached.push_back(next);
        }
    }
}

int CellDistances::stepsFrom(Vec place) const {
    const Cell cell = m_steps.size().clamped(cellAt(place));
    const TileValue steps = m_steps.at(cell);
    if (steps != 0)
        return static_cast<int>(steps) - 1;
    int straight = std::numeric_limits<int>::max();
    for (const Cell source : m_sources)
        straight = std::min(straight, manhattan(source, cell));
    return m_farthest + straight;
}

} // namespace fuseyard::platformer
