#include "gamecore/session/playtest.h"

#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/step.h"
#include "gamecore/rules/tick_context.h"
#include "gamecore/session/playtest_carryover.h"

namespace fuseyard {
namespace {

void keepChangedTiles(const World& untouched, const World& played, World& edited) {
    if (edited.tiles.size() < played.tiles.size())
        return;
    for (int level = 0; level < countOf(edited.tiles) && hasIndex(played.tiles, level); ++level) {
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

/// The map's own scripts, with their properties.
Properties scriptingOf(const Map& map) {
    const QStringList scripts = scriptsIn(map.properties);
    Properties scripting = map.properties;
    std::erase_if(scripting, [&](const auto& entry) {
        return entry.first != reserved::scripts && !scripts.contains(entry.first.section(u'.', 0, -2));
    });
    return scripting;
}

/// Whether an edit leaves the ground and the rules that all objects share.
bool isSameGame(const Content& edited, const Content& before, const World& old) {
    const auto& levels = before.map.levels;
    // A level that was added at the end has moved no other.
    const bool levelsStay =
        levels.size() <= edited.map.levels.size() &&
        std::ranges::equal(levels, std::span(edited.map.levels).first(levels.size()), {}, &Level::size, &Level::size);
    return levelsStay && edited.mode == before.mode && edited.firstLevel == old.match.level &&
           scriptingOf(edited.map) == scriptingOf(before.map) && (edited.scripts || !before.scripts);
}

void keepMatch(const Content& edited, const Content& before, const World& old, World& world) {
    const Tick endsAt = world.match.endsAt;
    world.match = old.match;
    if (edited.settings.match.seconds != before.settings.match.seconds)
        world.match.endsAt = endsAt;
}

/// Without what scripts gave them, since those begin anew.
void keepOnlyPlayers(const Content& edited, const World& old, World& world) {
    world.match.teamItems = old.match.teamItems;
    TickContext context(edited, world);
    for (Entity player : old.entities) {
        if (!player.has<Player>())
            continue;
        const Archetype* character = findNamed(*world.catalogue, old.prefabName(player.prefab));
        player.prefab = character->entity.prefab;
        player.copyAttachmentsFrom(character->entity);
        context.spawn(player);
    }
    context.commitEntities();
}

} // namespace

void movePlayersTo(const Content& content, World& world, Vec place) {
    TickContext context(content, world);
    context.forEach<Player>(
        [&](Entity& player, const Player&) { content.game->stand(context, player, content.firstLevel, place); });
}

World resumeWorld(const Content& edited, const Content& before, const World& old) {
    World world = createWorld(edited, old.match.random.state, Countdown::Skip, old.tick);
    keepChangedTiles(blankWorld(before), old, world);
    world.roster = old.roster;
    if (isSameGame(edited, before, old)) {
        keepMatch(edited, before, old, world);
        carryOver(edited, before, old, world);
    } else {
        keepOnlyPlayers(edited, old, world);
    }
    TickContext context(edited, world);
    context.forEach<Player>([&](Entity& entity, Player& player) {
        player.held = Actions::None;
        const int level = hasIndex(world.tiles, entity.body().level) ? entity.body().level : edited.firstLevel;
        entity.body().level = level;
        edited.game->stand(context, entity, level, entity.body().box().centre());
    });
    return world;
}

World withScriptsReloaded(World world) {
    for (Behaviour& behaviour : world.scripts.edit().behaviours)
        behaviour.stopped = false;
    return world;
}

} // namespace fuseyard
