#include "gamecore/rules/report.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/step.h"
#include "gamecore/world/components/tally.h"

#include <QJsonArray>

namespace fuseyard {

QJsonObject describeMap(const Content& content) {
    const Map& map = content.source;
    QJsonArray levels;
    for (int index = 0; index < countOf(map.levels); ++index) {
        const Level& level = at(map.levels, index);
        QJsonObject entry = content.game->describeLevel(map, index);
        entry["name"] = level.name;
        entry["width"] = level.size.width;
        entry["height"] = level.size.height;
        levels.append(entry);
    }
    QJsonObject report = content.game->describeMap(map);
    report["name"] = map.name;
    report["game"] = map.game;
    report["mode"] = content.mode->name;
    report["levels"] = levels;
    return report;
}

QJsonObject describePlayer(const Content& content, const World& world, const Entity& player) {
    const auto& state = player.get<Player>();
    QJsonObject report = content.game->describePlayer(content, world, player);
    report["name"] = world.nameOf(state.id);
    report["character"] = world.prefabName(player.prefab);
    report["level"] = player.body().level;
    report["points"] = state.points;
    report["out"] = state.out;
    report["kills"] = player.getOrDefault<Tally>().kills;
    report["deaths"] = player.getOrDefault<Tally>().deaths;
    if (state.team != Team::None)
        report["team"] = at(teamNames, static_cast<int>(state.team));
    return report;
}

QJsonObject describeWorld(const Content& content, const World& world) {
    QJsonArray players;
    for (const Entity& entity : world.entities)
        if (entity.has<Player>())
            players.append(describePlayer(content, world, entity));
    QJsonArray levels;
    for (int level = 0; level < countOf(world.tiles); ++level)
        levels.append(content.game->describeState(world, level));
    QJsonObject match = content.game->describeMatch(content, world);
    if (content.mode->hasTeams)
        match["teams"] = QJsonObject{{"red", world.match.redScore}, {"blue", world.match.blueScore}};
    return {{"tick", world.tick},
            {"status", statusNames[static_cast<std::size_t>(world.match.status)]},
            {"hash", stateHash(content, world)},
            {"match", match},
            {"players", players},
            {"levels", levels}};
}

} // namespace fuseyard
