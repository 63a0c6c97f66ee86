#include "gamecore/games/topdown/rules/ground.h"

#include "gamecore/base/indexing.h"
#include "gamecore/physics/ray.h"
#include "gamecore/rules/solids.h"

namespace fuseyard::topdown {

Ground::Ground(const Content& content, const World& world)
    : m_terrain(solidsOf(content, world, world.match.level)),
      m_covered(at(content.map.levels, world.match.level).size) {
    const Box level = boxOf(size());
    for (const Entity& entity : world.entities)
        if (entity.has<Solid>() && entity.body().box().overlaps(level))
            forEachCell(entity.body().box().within(level), [this](Cell cell) { m_covered.set(cell, 1); });
}

Cell Ground::walkableNear(Vec place) const {
    constexpr int farthest = 8;
    const Cell own = cellAt(place);
    if (isWalkable(own))
        return own;
    Cell nearest = own;
    Fixed least = tileLength * farthest * 2;
    forEachCell(GridSize{2 * farthest + 1, 2 * farthest + 1}, [&](Cell offset) {
        const Cell cell = own + offset - Cell{farthest, farthest};
        if (!isWalkable(cell))
            return;
        const Fixed distance = lengthOf(boxOf(cell).centre() - place);
        if (distance < least) {
            least = distance;
            nearest = cell;
        }
    });
    return nearest;
}

bool Ground::isClear(Vec from, Vec to) const {
    return !Ray{from, to}.meets(m_terrain);
}

void walk(const Terrain& terrain, Body& body, Vec way) {
    body.vx = terrain.sweepX(body.box(), way.x);
    body.x += body.vx;
    body.vy = terrain.sweepY(body.box(), way.y, true);
    body.y += body.vy;
}

Entity makeEntityAt(const Content& content, const World& world, const char* prefab, Vec centre) {
    Entity entity = content.archetype(QLatin1String(prefab));
    entity.body().level = world.match.level;
    entity.body().moveTo(entity.body().box().moved(centre - centreOf(entity)));
    return entity;
}

} // namespace fuseyard::topdown
