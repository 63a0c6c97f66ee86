#include "hostpanel/panel/records.h"

#include "gamecore/base/indexing.h"
#include "gamecore/protocol/map_names.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/teams.h"
#include "gamecore/scene/models/image_urls.h"
#include "gamecore/scene/models/score_text.h"
#include "hostpanel/accounts/history.h"
#include "hostpanel/server/telemetry/meter.h"

#include <QDateTime>

namespace fuseyard {
namespace {

constexpr int longestShownName = 80;

QString matchLabel(protocol::MatchId id, const QString& name) {
    return name.isEmpty() ? phrase("Match %1", id) : phrase("Match %1: %2", id, name.left(longestShownName));
}

/// A newer server may name games and modes that this program lacks.
QString modeLabel(const QString& gameName, const QString& modeName) {
    const Game* game = findGame(gameName);
    const Mode* mode = game ? game->findMode(modeName) : nullptr;
    return mode ? translated(mode->label) : modeName;
}

/// A map may have a name of its own for its mode.
QString modeLabelOn(const protocol::OfferedMap& map, const QString& modeName) {
    const bool hasOwn = modeName == map.mode && !map.modeTitle.isEmpty();
    return hasOwn ? map.modeTitle.left(longestShownName) : modeLabel(map.game, modeName);
}

QVariantMap modeRecord(const protocol::OfferedMap& map, const Game& game, const Mode& mode) {
    constexpr int longestGoal = 300;
    QVariantList unusedActions;
    for (const Action action : game.actions())
        if (!mode.usesAction(Settings(), action))
            unusedActions << static_cast<int>(action);
    const bool hasOwnGoal = map.mode == mode.name && !map.goal.isEmpty();
    return {{"name", mode.name},
            {"label", modeLabelOn(map, mode.name)},
            {"goal", hasOwnGoal ? map.goal.left(longestGoal) : translated(mode.goal)},
            {"localPlayers", mode.localPlayers},
            {"leastPlayers", mode.leastPlayers},
            {"usualBots", mode.usualBots},
            {"race", mode.ranksByTime()},
            {"unusedActions", unusedActions}};
}

QString phaseLabel(protocol::Phase phase) {
    if (phase == protocol::Phase::Lobby)
        return phrase("In the lobby");
    return phase == protocol::Phase::Playing ? phrase("Playing") : phrase("Finished");
}

/// Returns the score of a player in `match`, which is an entry of the status or of the results.
QString scoreIn(const QJsonObject& match, const QJsonValue& player, bool matchIsOver) {
    Standing row;
    row.points = player["points"].toInt();
    row.finishedAt = player["finish_ticks"].toInt();
    row.progress = player["progress"].toInt();
    row.left = player["left"].toBool();
    return scoreText(row, match["ranked_by"] == rankedByName(true), matchIsOver);
}

QString scoreIn(const protocol::MatchSummary& match, const protocol::Member& member) {
    Standing row;
    row.points = member.points;
    row.finishedAt = member.finishedAt;
    row.progress = member.progress;
    // The lists that show this have no room for "did not finish".
    if (match.byTime && match.phase == protocol::Phase::Finished && member.finishedAt == 0)
        return phrase("no time");
    return scoreText(row, match.byTime, false);
}

QString localTimeText(const QJsonValue& isoTime) {
    if (isoTime.isNull())
        return phrase("never");
    return QDateTime::fromString(isoTime.toString(), Qt::ISODate).toLocalTime().toString("yyyy-MM-dd HH:mm:ss");
}

} // namespace

QVariantMap mapRecord(const protocol::OfferedMap& map) {
    const Game* game = findGame(map.game);
    QVariantList modes;
    for (const Mode* mode : game ? game->modes() : std::span<const Mode* const>())
        if (std::ranges::count(map.modes, QString(mode->name)) > 0)
            modes << modeRecord(map, *game, *mode);
    const QString author = protocol::authorOfMap(map.name);
    const QString gameLabel = game ? game->label() : map.game;
    return {{"id", QString(map.hash.toHex())},
            {"thumbnail", thumbnailUrl(map.hash.toHex())},
            {"game", map.game},
            {"name", map.name},
            {"title", map.title},
            {"subtitle", (author.isEmpty() ? gameLabel : phrase("By %1", author)) + " · " + modeLabelOn(map, map.mode)},
            {"mode", map.mode},
            {"modeLabel", modeLabelOn(map, map.mode)},
            {"modes", modes}};
}

QVariantMap matchRecord(const protocol::MatchSummary& match) {
    QVariantList members;
    for (const protocol::Member& member : match.members)
        members << QVariantMap{{"id", member.id},
                               {"name", member.name},
                               {"character", member.character},
                               {"portrait", portraitUrl(match.map.game, member.character)},
                               {"ready", member.ready},
                               {"creator", member.creator},
                               {"points", member.points},
                               {"score", scoreIn(match, member)},
                               {"spectator", member.spectator},
                               {"away", member.away},
                               {"team", member.team},
                               {"ping", member.ping}};
    const auto bots = static_cast<int>(std::ranges::count_if(match.members, isBot, &protocol::Member::id));
    return {
        {"id", match.id},
        {"thumbnail", thumbnailUrl(match.map.hash.toHex())},
        {"title", match.map.title},
        {"name", match.name.left(longestShownName)},
        {"label", matchLabel(match.id, match.name)},
        {"hosted", match.hosted},
        {"waitsForHost", match.waitsForHost},
        {"round", match.round},
        {"length", match.length != 0 ? clockText(match.length) : QString()},
        {"voteSeconds", match.voteSeconds},
        {"pausedBy", match.pausedBy.left(longestShownName)},
        {"mode", modeLabelOn(match.map, match.mode)},
        {"state", match.paused && match.phase == protocol::Phase::Playing ? phrase("Paused") : phaseLabel(match.phase)},
        {"begun", match.phase != protocol::Phase::Lobby},
        {"finished", match.phase == protocol::Phase::Finished},
        {"joinable", match.playerCount() < match.capacity},
        {"players", match.playerCount() + bots},
        {"bots", bots},
        {"locked", match.locked},
        {"clock", clockText(match.seconds)},
        {"capacity", match.capacity},
        {"cheats", match.cheats},
        {"members", members}};
}

QVariantList rankingRecords(const protocol::MatchSummary& match, const protocol::Finish& finish) {
    QVariantList rows;
    for (const protocol::RankingRow& each : finish.ranking) {
        Standing row;
        row.points = each.points;
        row.finishedAt = each.finishedAt;
        row.left = each.left;
        rows << QVariantMap{{"place", each.place},
                            {"name", each.name.left(longestShownName)},
                            {"score", scoreText(row, match.byTime, true)}};
    }
    return rows;
}

QVariantMap tournamentRecord(const protocol::TournamentUpdate& update, const QString& ownName) {
    QVariantList standings;
    for (const protocol::TournamentRow& row : update.rows)
        standings << QVariantMap{{"place", row.place},   {"name", row.name.left(longestShownName)},
                                 {"points", row.points}, {"gained", row.gained},
                                 {"out", row.out},       {"mine", row.name == ownName}};
    const bool isKnown = hasIndex(protocol::tournamentStageNames, update.stage);
    return {{"name", update.name.left(longestShownName)},
            {"stage", at(protocol::tournamentStageNames, isKnown ? update.stage : protocol::InPlay)},
            {"format", update.knockout ? "knockout" : "league"},
            {"round", update.round},
            {"rounds", update.rounds},
            {"seconds", update.seconds},
            {"replays", update.replays},
            {"next_map", update.nextMap.left(longestShownName)},
            {"standings", standings}};
}

QVariantList livePlayerRecords(const QJsonObject& match) {
    const QString phase = match["phase"].toString();
    const QString game = match["game"].toString();
    QList<QVariantMap> players;
    for (const QJsonValue player : match["players"].toArray()) {
        players << player.toObject().toVariantMap();
        players.back()["portrait"] = portraitUrl(game, player["character"].toString());
        players.back()["score"] = scoreIn(match, player, phase == "finished");
    }
    // Members who are not playing have no place and come last. A server of release 1.0 sends no places at all.
    std::ranges::stable_sort(players, {}, [](const QVariantMap& player) {
        const int place = player["place"].toInt();
        return std::tuple(place == 0, place, -player["points"].toInt());
    });
    return {players.begin(), players.end()};
}

QVariantMap liveMatchRecord(const QJsonObject& match) {
    const QString phase = match["phase"].toString();
    const QString game = match["game"].toString();
    QStringList names;
    int people = 0;
    for (const QJsonValue player : match["players"].toArray()) {
        names << player[u"name"].toString();
        people += int{!player[u"bot"].toBool()};
    }
    const auto phaseIndex = std::ranges::find(protocol::phaseNames, phase) - protocol::phaseNames.begin();
    const bool paused = phase == "playing" && match["paused"].toBool();
    const int speedPercent = match["speed_percent"].toInt(100);
    const bool slowed = speedPercent < 100;
    QString state = phaseLabel(static_cast<protocol::Phase>(phaseIndex));
    if (paused)
        state = phrase("Paused");
    else if (slowed)
        state = phrase("Too heavy: %1% speed", speedPercent);
    return {{"id", match["id"].toInt()},
            {"name", match["name"].toString()},
            {"label", matchLabel(match["id"].toInt(), match["name"].toString())},
            {"round", match["round"].toInt()},
            {"map", match["map"].toString()},
            {"title", match["title"].toString()},
            {"mode", modeLabel(game, match["mode"].toString())},
            {"phase", phase},
            {"state", state},
            {"slowed", slowed},
            {"paused", paused},
            {"seconds", match["seconds"].toInt()},
            {"clock", clockText(match["seconds"].toInt())},
            {"capacity", match["capacity"].toInt()},
            {"cheats", match["cheats"].toBool()},
            {"locked", match["locked"].toBool()},
            {"count", names.size()},
            {"people", people},
            {"spectators", match["spectators"].toArray().size()},
            {"status", match},
            {"names", names.join(u' ')}};
}

QVariantMap libraryRecord(const QJsonObject& map) {
    const QStringList modes = map["modes"].toVariant().toStringList();
    QVariantMap record = mapRecord({.hash = {},
                                    .name = map["name"].toString(),
                                    .title = map["title"].toString(),
                                    .game = map["game"].toString(),
                                    .mode = map["mode"].toString(),
                                    .size = 0,
                                    .modes = {modes.begin(), modes.end()}});
    record["id"] = record["name"];
    record["readable"] = !map["hash"].toString().isEmpty();
    for (const char* key : {"source", "offered", "checking", "problems", "author", "hash"})
        record[key] = map[QLatin1String(key)].toVariant();
    return record;
}

QVariantMap generatorRecord(const QJsonObject& generator) {
    const QVariantMap map = libraryRecord(generator);
    return {{"id", map["name"]}, {"title", map["subtitle"]}, {"modeLabel", map["modeLabel"]}};
}

QVariantMap rowRecord(const QJsonObject& row) {
    QVariantMap record = row.toVariantMap();
    if (!row.contains("id"))
        record["id"] = row["map"].toString() + row["name"].toString();
    for (auto entry = row.begin(); entry != row.end(); ++entry)
        if (entry.key().endsWith("_at"))
            record[entry.key() + "_text"] = localTimeText(*entry);
    if (row.contains("designers"))
        record["designers_text"] = row["designers"].toVariant().toStringList().join(", ");
    if (row.contains("seconds"))
        record["seconds_text"] = clockText(row["seconds"].toInt());
    if (row.contains("best_ticks"))
        record["best_ticks_text"] =
            row["best_ticks"] == 0 ? phrase("did not finish") : finishTimeText(row["best_ticks"].toInt());
    if (row.contains("ticks"))
        record["ticks_text"] = finishTimeText(row["ticks"].toInt());
    if (row.contains("outcome"))
        record["outcome_text"] = row["cheats"].toBool() ? phrase("cheats") : row["outcome"].toString();
    if (const Mode* mode = findMode(row["mode"].toString()))
        record["mode_text"] = translated(mode->label);
    if (row.contains("match"))
        record["match_text"] = row["match"].isNull() ? QString() : QString::number(row["match"].toInt());
    if (row.contains("by_round")) {
        QStringList rounds;
        for (const QJsonValue points : row["by_round"].toArray())
            rounds << (points.isNull() ? QString("-") : QString::number(points.toInt()));
        record["by_round_text"] = rounds.join("  ·  ");
        record["gained"] = rounds.value(rounds.size() - 1).toInt();
        record["out"] = !row["out_after"].isNull();
        record["out_after_text"] = row["out_after"].isNull() ? QString() : phrase("Round %1", row["out_after"].toInt());
        if (row["name"] == "")
            record["name"] = phrase("a deleted account");
    }
    if (row["muted"].toBool())
        record["role_text"] = phrase("%1, muted", row["role"].toString());
    QStringList placings;
    QString team;
    for (const QJsonValue player : row["players"].toArray()) {
        if (std::exchange(team, player["team"].toString()) != player["team"].toString() && !team.isEmpty())
            placings << phrase("%1:", labelOf(team == "red" ? Team::Red : Team::Blue));
        placings << phrase("%1. %2 (%3)", player["place"].toInt(),
                           player["name"] == "" ? phrase("a deleted account") : player["name"].toString(),
                           scoreIn(row, player, true));
    }
    if (!placings.isEmpty())
        record["players_text"] = placings.join("   ");
    return record;
}

QVariantMap graphSeries(const QJsonArray& seconds) {
    QVariantMap series;
    for (const char* key : {"tick_ms", "longest_tick_ms", "players", "bytes_in", "bytes_out"}) {
        QVariantList values(Meter::secondsKept, 0.0);
        for (const QJsonValue second : seconds) {
            const int ago = second[QLatin1String("ago")].toInt();
            if (ago >= 1 && ago <= Meter::secondsKept)
                values[Meter::secondsKept - ago] = second[QLatin1String(key)].toDouble();
        }
        series[key] = values;
    }
    return series;
}

} // namespace fuseyard
