#include "gamecore/session/playtest.h"

#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/step.h"
#include "gamecore/rules/tick_context.h"
#include "gamecore/session/playtest_carryover.h"

namespace fuseyard {
namespace {

/// A three-way merge of one layer: takes each cell that play has changed, unless the designer changed it too.
void mergePlayedTiles(const TileGrid& original, const TileGrid& played, TileGrid& edited) {
    if (edited.size() != original.size())
        return;
    played.forEachDifference(original, [&](Cell cell) {
        if (edited.at(cell) == original.at(cell))
            edited.set(cell, played.at(cell));
    });
}

/// Levels and layers are matched by their indices, which mean nothing once a level was removed, or the number of a
/// level's layers has changed.
void keepChangedTiles(const World& original, const World& played, World& edited) {
    if (edited.tiles.size() < played.tiles.size())
        return;
    for (int level = 0; level < countOf(played.tiles); ++level) {
        const auto& originalLayers = at(original.tiles, level);
        const auto& playedLayers = at(played.tiles, level);
        auto& editedLayers = at(edited.tiles, level);
        if (editedLayers.size() != playedLayers.size())
            continue;
        for (int layer = 0; layer < countOf(editedLayers); ++layer)
            mergePlayedTiles(at(originalLayers, layer), at(playedLayers, layer), at(editedLayers, layer));
    }
}

/// Returns the list of the map's own scripts, and the properties of those scripts.
Properties scriptingOf(const Map& map) {
    const QStringList scripts = scriptsIn(map.properties);
    Properties scripting = map.properties;
    std::erase_if(scripting, [&](const auto& entry) {
        return entry.first != reserved::scripts && !scripts.contains(entry.first.section(u'.', 0, -2));
    });
    return scripting;
}

/// Returns whether an edit has left alone what all objects depend on: the levels' sizes, the mode, and the map's own
/// scripts.
bool canKeepObjects(const Content& edited, const Content& before, const World& old) {
    const auto& levels = before.map.levels;
    // A level that was added at the end has moved no other.
    const bool levelsStay =
        levels.size() <= edited.map.levels.size() &&
        std::ranges::equal(levels, std::span(edited.map.levels).first(levels.size()), {}, &Level::size, &Level::size);
    const bool scriptsStay = scriptingOf(edited.map) == scriptingOf(before.map) && (edited.scripts || !before.scripts);
    return levelsStay && scriptsStay && edited.mode == before.mode && edited.firstLevel == old.match.level;
}

/// Copies the state of the match. Its clock starts again if the designer has changed the time limit.
void keepMatch(const Content& edited, const Content& before, const World& old, World& world) {
    const Tick endsAt = world.match.endsAt;
    world.match = old.match;
    if (edited.settings.match.seconds != before.settings.match.seconds)
        world.match.endsAt = endsAt;
}

/// Copies the players without what scripts attached to them, because the scripts start again.
void keepOnlyPlayers(const Content& edited, const World& old, World& world) {
    world.match.teamItems = old.match.teamItems;
    TickContext context(edited, world);
    for (Entity player : old.entities) {
        if (!player.has<Player>())
            continue;
        const Archetype* character = findNamed(*world.catalogue, old.prefabName(player.prefab));
        Q_ASSERT(character);
        player.prefab = character->entity.prefab;
        player.copyAttachmentsFrom(character->entity);
        context.spawn(player);
    }
    context.commitEntities();
}

/// Lets the players join from scratch, for a game that knows nothing of their old entities.
void rejoinPlayers(const Content& edited, const World& old, World& world) {
    std::vector<PlayerInput> joins;
    joins.reserve(old.roster.size());
    for (const Profile& profile : old.roster)
        joins.push_back({.player = profile.id, .commands = {JoinCommand{profile.name, profile.character}}});
    applyCommands(edited, world, joins);
}

} // namespace

void movePlayersTo(const Content& content, World& world, Vec place) {
    TickContext context(content, world);
    context.forEach<Player>(
        [&](Entity& player, const Player&) { content.game->placePlayer(context, player, content.firstLevel, place); });
}

World resumeWorld(const Content& edited, const Content& before, const World& old) {
    World world = createWorld(edited, old.match.random.state, Countdown::Skip, old.tick);
    if (edited.game != before.game) {
        rejoinPlayers(edited, old, world);
        return world;
    }
    keepChangedTiles(blankWorld(before), old, world);
    world.roster = old.roster;
    if (canKeepObjects(edited, before, old)) {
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
        edited.game->placePlayer(context, entity, level, entity.body().box().centre());
    });
    return world;
}

World withScriptsReloaded(World world) {
    for (Behaviour& behaviour : world.scripts.edit().behaviours)
        behaviour.stopped = false;
    return world;
}

} // namespace fuseyard
