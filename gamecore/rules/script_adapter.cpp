#include "gamecore/rules/script_adapter.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard {

Terrain ScriptAdapter::tilesOf(const Content& content, const World& world, int level) const {
    const Level& drawn = at(content.map.levels, level);
    std::vector<const TileGrid*> layers;
    for (std::size_t layer = 0; layer < drawn.layers.size(); ++layer)
        if (drawn.layers[layer].solid)
            layers.push_back(&at(world.tiles, level)[layer]);
    return {drawn.size, std::move(layers), content.collisions};
}

bool ScriptAdapter::acceptsTile(const Content& content, int, TileValue value) const {
    return value == 0 || content.map.tileOf(value).tile != nullptr;
}

void ScriptAdapter::setVelocity(Entity& entity, Vec velocity) const {
    Body& body = entity.body();
    body.vx = velocity.x;
    body.vy = velocity.y;
    if (velocity.y < 0_u)
        body.grounded = false;
}

void ScriptAdapter::repopulate(TickContext& context) {
    for (Entity& entity : context.world.entities)
        entity.markedForRemoval = !entity.has<Player>() && !entity.has<Child>();
    context.commitEntities();
    context.content.game->populate(context);
    context.commitEntities();
}

} // namespace fuseyard
