#include "gamecore/games/topdown/analysis/walk_bounds.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/topdown/rules/ground.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/nav/grid_search.h"
#include "gamecore/rules/game.h"

namespace fuseyard::topdown {
namespace {

/// The cells in which the rules may put a player at each spawn point, whether the blocks there are shut or open.
std::vector<Cell> startsOf(const Content& content, World world, const Ground& ground, std::span<const Box> spawns) {
    std::vector<Cell> cells;
    TickContext context(content, world);
    Entity player = findNamed(*content.catalogue, charactersOf(content).front()->name)->entity;
    content.game->initPlayer(context, player);
    for (const Box& spawn : spawns) {
        placePilot(context, ground, player, spawn.centre());
        cells.push_back(cellAt(centreOf(player)));
        cells.push_back(cellAt(spawn.centre()));
        cells.push_back(ground.walkableNear(spawn.centre()));
    }
    return cells;
}

} // namespace

WalkBounds::WalkBounds(const Content& content, const World& world, const ScriptEffects& scripts,
                       std::span<const Box> spawns) {
    const Ground ground(content, world);
    m_size = ground.size();
    Fixed halfBody = tileLength / 2;
    for (const Prefab* character : charactersOf(content))
        halfBody = std::min(halfBody, Fixed::units(std::min(character->width, character->height)) / 2);
    TileGrid closed(m_size);
    for (const Entity& entity : world.entities) {
        if (!entity.has<Solid>() || scripts.mayOpen(entity))
            continue;
        const Box area = grown(entity.body().box(), halfBody - Fixed::fromRaw(1));
        forEachCell(area.within(boxOf(m_size)), [&](Cell cell) {
            if (boxOf(cell).within(area) == boxOf(cell))
                closed.set(cell, 1);
        });
    }
    m_steps = stepsTo(m_size, startsOf(content, world, ground, spawns), [&](Cell cell) {
        const Collision kind = ground.terrain().at(cell);
        return !isWall(kind) && kind != Collision::Breakable && closed.at(cell) == 0;
    });
}

bool WalkBounds::mayReach(const Box& box) const {
    bool reached = false;
    // Every cell that a body overlaps is free of walls, and so is connected to the cell of its centre.
    forEachCell(box.within(boxOf(m_size)),
                [&](Cell cell) { reached = reached || m_steps[m_size.indexOf(cell)] != unreached; });
    return reached;
}

} // namespace fuseyard::topdown
