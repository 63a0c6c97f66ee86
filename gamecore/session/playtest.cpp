#include "gamecore/session/playtest.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/step.h"
#include "gamecore/rules/turn.h"

namespace fuseyard {
namespace {

void keepChangedTiles(const World& untouched, const World& played, World& edited) {
    for (int level = 0; level < countOf(edited.tiles) && edited.tiles.size() == played.tiles.size(); ++level) {
        auto& layers = at(edited.tiles, level);
        for (int layer = 0; layer < countOf(layers) && layers.size() == at(played.tiles, level).size(); ++layer) {
            const TileGrid& first = at(at(untouched.tiles, level), layer);
            const TileGrid& last = at(at(played.tiles, level), layer);
            TileGrid& grid = at(layers, layer);
            last.forEachDifference(first, [&](Cell cell) {
                if (grid.size() == first.size() && grid.at(cell) == first.at(cell))
                    grid.set(cell, last.at(cell));
            });
        }
    }
}

} // namespace

void movePlayersTo(const Content& content, World& world, Vec place) {
    Turn turn(content, world);
    turn.forEach<Player>(
        [&](Entity& player, const Player&) { content.game->stand(turn, player, content.firstLevel, place); });
}

World resumeWorld(const Content& edited, const Content& before, const World& old) {
    World world = createWorld(edited, old.match.random.state, Countdown::Skip, old.tick);
    keepChangedTiles(blankWorld(before), old, world);
    world.match.keys = old.match.keys;
    world.roster = old.roster;
    Turn turn(edited, world);
    for (Entity player : old.entities) {
        if (!player.has<Player>())
            continue;
        player.get<Player>().held = Actions::None;
        const Archetype* character = findNamed(*world.catalogue, old.prefabName(player.prefab));
        player.prefab = character->entity.prefab;
        player.takePropsOf(character->entity);
        const int level = hasIndex(world.tiles, player.body().level) ? player.body().level : edited.firstLevel;
        player.body().level = level;
        edited.game->stand(turn, player, level, player.body().box().centre());
        turn.spawn(player);
        turn.settle();
    }
    return world;
}

World withScriptsReloaded(World world) {
    for (Behaviour& behaviour : world.scripts.edit().behaviours)
        behaviour.stopped = false;
    return world;
}

} // namespace fuseyard
