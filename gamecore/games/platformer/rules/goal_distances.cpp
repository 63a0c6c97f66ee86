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
    // The search runs between two ticks, so the largest levels get only the part around their goals.
    constexpr std::size_t maxCells = 1 << 18;
    m_distances.reset();
    if (hasGoal())
        m_distances.emplace(solidsOf(content, world, world.match.level), m_goals, maxCells);
}

int GoalDistances::stepsFrom(Vec place) const {
    Q_ASSERT(hasGoal());
    return m_distances ? m_distances->stepsFrom(place) : 0;
}

} // namespace fuseyard::platformer
