#include "gamecore/games/platformer/rules/secrets.h"

#include "gamecore/games/platformer/adventure_components.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/map/joined_tiles.h"

namespace fuseyard::platformer {
namespace {

bool hidesSecrets(const Layer& layer) {
    return layer.front && layer.fades && !layer.designerOnly;
}

void spawnSecretsOf(TickContext& context, int level, int layer, const TileGrid& tiles) {
    constexpr int mostOnALayer = 256;
    TileGrid unvisited = tiles;
    int count = 0;
    tiles.forEachChangedRun(TileGrid(tiles.size()), [&](Cell first, int, TileValue) {
        if (unvisited.at(first) == 0 || count == mostOnALayer)
            return;
        takeJoinedTiles(unvisited, first);
        ++count;
        Entity secret = context.content.archetype(QLatin1String("secret"));
        secret.body().level = level;
        secret.body().moveTo(boxOf(first));
        secret.get<Secret>().layer = layer;
        context.spawn(secret);
    });
}

void uncover(TickContext& context, const Entity& hero, int layer, TileGrid tiles) {
    takeJoinedTiles(tiles, cellAt(hero.body().box().centre()));
    context.forEachOnLevel<Secret>([&](const Entity& entity, Secret& secret) {
        const bool wasTaken = tiles.at(cellAt(entity.body().box().centre())) == 0;
        if (secret.found || secret.layer != layer || !wasTaken)
            return;
        secret.found = true;
        context.emitEvent(EventKind::Secret, hero);
    });
}

} // namespace

void spawnSecrets(TickContext& context) {
    const std::vector<Level>& levels = context.content.map.levels;
    for (int level = 0; level < countOf(levels); ++level) {
        const std::vector<Layer>& layers = at(levels, level).layers;
        for (int layer = 0; layer < countOf(layers); ++layer)
            if (hidesSecrets(at(layers, layer)))
                spawnSecretsOf(context, level, layer, at(layers, layer).tiles);
    }
}

void findSecrets(TickContext& context) {
    const std::vector<Layer>& layers = at(context.content.map.levels, context.world.match.level).layers;
    context.forEach<Hero>([&](const Entity& entity, Hero& hero) {
        const bool wasBehind = hero.behindSecret;
        hero.behindSecret = false;
        for (int index = 0; index < countOf(layers) && inPlay(entity); ++index) {
            const Layer& layer = at(layers, index);
            if (!hidesSecrets(layer) || layer.tiles.at(cellAt(entity.body().box().centre())) == 0)
                continue;
            hero.behindSecret = true;
            if (!wasBehind)
                uncover(context, entity, index, layer.tiles);
        }
    });
}

} // namespace fuseyard::platformer
