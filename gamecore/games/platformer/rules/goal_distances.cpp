#include "gamecore/games/platformer/rules/goal_distances.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/rules/solids.h"

namespace fuseyard::platformer {
namespace {

/// Returns the cells that the goals of the level in play cover.
std::vector<Cell> goalCells(const Content& content, const World& world) {
    const GridSize size = at(content.map.levels, world.match.level).size;
    std::vector<Cell> cells;
    for (const Entity& entity : world.entities) {
        if (!entity.has<Goal>())
            continue;
        const Box box = entity.body().box();
        const Cell first = size.clamped(cellAt({box.x, box.y}));
        const Cell last = size.clamped(cellAt({box.right() - 1_u, box.bottom() - 1_u}));
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x)
                cells.push_back({x, y});
    }
    return cells;
}

} // namespace

void GoalDistances::update(const Content& content, const World& world) {
    std::vector<Cell> goals = goalCells(content, world);
    const std::vector<TileGrid>& tiles = at(world.tiles, world.match.level);
    if (goals == m_goals && tiles == m_tiles && content.collisions == m_collisions)
        return;
    m_goals = std::move(goals);
    m_tiles = tiles;
    m_collisions = content.collisions;
    search(content, world);
}

void GoalDistances::search(const Content& content, const World& world) {
    // The search runs between two ticks, so the largest levels get only the part around their goals.
    constexpr std::size_t maxCells = 1 << 18;
    const Terrain terrain = solidsOf(content, world, world.match.level);
    m_steps = TileGrid(at(content.map.levels, world.match.level).size);
    m_farthest = 0;
    std::vector<Cell> reached = m_goals;
    for (const Cell goal : m_goals)
        m_steps.set(goal, 1);
    for (std::size_t done = 0; done < reached.size() && reached.size() < maxCells; ++done) {
        const Cell cell = reached[done];
        const TileValue steps = m_steps.at(cell);
        m_farthest = static_cast<int>(steps);
        for (const Direction direction : allDirections) {
            const Cell next = cell + offsetOf(direction);
            if (terrain.at(next) == Collision::Solid || m_steps.at(next) != 0)
                continue;
            m_steps.set(next, steps + 1);
            reached.push_back(next);
        }
    }
}

int GoalDistances::stepsFrom(Vec place) const {
    Q_ASSERT(hasGoal());
    const Cell cell = m_steps.size().clamped(cellAt(place));
    const TileValue steps = m_steps.at(cell);
    if (steps != 0)
        return static_cast<int>(steps) - 1;
    int straight = std::numeric_limits<int>::max();
    for (const Cell goal : m_goals)
        straight = std::min(straight, manhattan(goal, cell));
    return m_farthest + straight;
}

} // namespace fuseyard::platformer
