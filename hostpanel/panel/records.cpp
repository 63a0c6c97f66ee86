#include "hostpanel/panel/records.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

/// A newer server may name games and modes that this program lacks.
QString modeLabel(const QString& gameName, const QString& modeName) {
    const Game* game = findGame(gameName);
    const auto modes = game ? game->modes() : std::span<const Mode>();
    const Mode* mode = findNamed(modes, modeName);
    return mode ? translated(mode->label) : modeName;
}

QString phaseLabel(protocol::Phase phase) {
    if (phase == protocol::Phase::Lobby)
        return phrase("In the lobby");
    return phase == protocol::Phase::Playing ? phrase("Playing") : phrase("Finished");
}

} // namespace

QString clockText(int seconds) {
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

QString portraitUrl(const QString& game, const QString& character) {
    return "image://art/" + game + '/' + character + "/portrait";
}

QVariantMap mapRecord(const protocol::OfferedMap& map) {
    const Game* game = findGame(map.game);
    QVariantList modes;
    for (const Mode& mode : game ? game->modes() : std::span<const Mode>())
        if (std::ranges::count(map.modes, QString(mode.name)) > 0)
            modes << QVariantMap{{"name", mode.name},
                                 {"label", translated(mode.label)},
                                 {"goal", translated(mode.goal)},
                                 {"localPlayers", mode.localPlayers},
                                 {"leastPlayers", mode.leastPlayers}};
    return {{"id", QString(map.hash.toHex())},
            {"thumbnail", "image://map/" + QString(map.hash.toHex())},
            {"game", map.game},
            {"name", map.name},
            {"title", map.title},
            {"subtitle", (game ? game->label() : map.game) + " · " + modeLabel(map.game, map.mode)},
            {"mode", map.mode},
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
                               {"spectator", member.spectator},
                               {"away", member.away},
                               {"ping", member.ping}};
    return {{"id", match.id},
            {"thumbnail", "image://map/" + QString(match.map.hash.toHex())},
            {"title", match.map.title},
            {"mode", modeLabel(match.map.game, match.mode)},
            {"state", phaseLabel(match.phase)},
            {"begun", match.phase != protocol::Phase::Lobby},
            {"finished", match.phase == protocol::Phase::Finished},
            {"joinable", match.phase != protocol::Phase::Finished && match.playerCount() < match.capacity},
            {"players", match.playerCount()},
            {"locked", match.locked},
            {"clock", clockText(match.seconds)},
            {"capacity", match.capacity},
            {"cheats", match.cheats},
            {"members", members}};
}

} // namespace fuseyard
