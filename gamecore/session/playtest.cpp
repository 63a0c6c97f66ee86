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

void Trail::follow(const World& world, const Events& events) {
    constexpr std::size_t longestStroke = 600;
    constexpr std::size_t most = 200;
    constexpr Fixed shortestStep = 6_u;
    constexpr Fixed longestStep = 300_u;
    for (const Event& event : events) {
        if (event.kind == EventKind::Death && event.player != 0 && deaths.size() < most)
            deaths.push_back({event.level, event.at});
        if (event.kind == EventKind::Appear && event.player != 0)
            strokes.push_back({event.player, event.level, {event.at}});
    }
    for (const Entity& entity : world.entities) {
        const auto& player = entity.get<Player>();
        if (!entity.has<Player>() || player.out)
            continue;
        const Vec here = entity.body().box().centre();
        const auto last = std::find_if(strokes.rbegin(), strokes.rend(),
                                       [&](const Stroke& stroke) { return stroke.player == player.id; });
        const Vec way = last != strokes.rend() ? here - last->points.back() : Vec{longestStep, {}};
        const Fixed distance = way.x.abs() + way.y.abs();
        if (distance >= longestStep || last->level != entity.body().level)
            strokes.push_back({player.id, entity.body().level, {here}});
        else if (distance >= shortestStep && last->points.size() < longestStroke)
            last->points.push_back(here);
        else if (distance >= shortestStep)
            strokes.push_back({player.id, last->level, {last->points.back(), here}});
    }
    if (strokes.size() > most)
        strokes.erase(strokes.begin());
}

} // namespace fuseyard
