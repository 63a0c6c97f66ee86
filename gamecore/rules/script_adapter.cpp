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

void ScriptAdapter::repopulate(TickContext& context) {
    for (Entity& entity : context.world.entities)
        entity.doomed = !entity.has<Player>() && !entity.has<Child>();
    context.settle();
    context.content.game->populate(context);
    context.settle();
}

} // namespace fuseyard
