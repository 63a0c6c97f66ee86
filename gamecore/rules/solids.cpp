#include "gamecore/rules/solids.h"

#include "gamecore/rules/game.h"
#include "gamecore/rules/script_adapter.h"

namespace fuseyard {

Terrain solidsOf(const Content& content, const World& world, int level) {
    Terrain terrain = content.game->scriptAdapter().tilesOf(content, world, level);
    for (const Entity& entity : world.entities)
        if (isSolid(entity) && entity.body().level == level)
            terrain.add({entity.body().box(), isPlatform(entity)});
    return terrain;
}

} // namespace fuseyard
