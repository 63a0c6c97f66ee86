#include "app/shell/map_sharing.h"

#include "app/shell/server_dialog.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/protocol/framing.h"

#include <QJsonArray>

namespace fuseyard {
namespace {

constexpr auto sharingTopic = "sharing";

/// Players know a map by its title, so that is what tells an update from another map. Only a map that was never given
/// one goes by its file.
QString submittedNameOf(const Document& document) {
    QString title = document.map().name.simplified();
    if (title.isEmpty() || title == phrase("New map"))
        return hostedNameOf(document);
    return title.replace(u'/', u'-').replace(u'\\', u'-');
}

/// Turns the answer of `map-stats` into the heat map that bots' matches have too. Deaths outside a level, as after a
/// fall, count for its nearest cell.
BotMatchStats heatMapOf(const Map& map, const QJsonArray& deaths) {
    BotMatchStats heatMap;
    for (const Level& level : map.levels)
        heatMap.levels.push_back({TileGrid(level.size), TileGrid(level.size)});
    for (const QJsonValue count : deaths) {
        if (!hasIndex(heatMap.levels, count["level"].toInt(-1)))
            continue;
        BotMatchStats::Heatmap& heat = at(heatMap.levels, count["level"].toInt());
        const GridSize size = heat.deaths.size();
        const Cell cell{std::clamp(count["x"].toInt(), 0, size.width - 1),
                        std::clamp(count["y"].toInt(), 0, size.height - 1)};
        const auto sum =
            static_cast<TileValue>(std::clamp<qint64>(heat.deaths.at(cell) + count["deaths"].toInteger(), 0, 60'000));
        heat.deaths.set(cell, sum);
        heat.traffic.set(cell, sum);
    }
    return heatMap;
}

QString summaryOfPlays(const QJsonObject& statistics, const Map& map) {
    const qint64 plays = statistics["plays"].toInteger();
    QStringList parts{phrase("Plays of %1: %2", excerpt(statistics["map"].toString()), plays)};
    if (plays > 0)
        parts << phrase("Finished: %1%", 100 * statistics["finishes"].toInteger() / plays);
    parts << phrase("Likes: %1", statistics["likes"].toInteger());
    if (const qint64 earlier = statistics["all_plays"].toInteger() - plays; earlier > 0)
        parts << phrase("Plays of earlier versions: %1", earlier);
    QStringList lines{parts.join("  ·  ")};
    lines << (statistics["deaths"].toArray().isEmpty() ? phrase("Nobody has died on it.")
                                                       : phrase("The dots show where players died."));
    if (statistics["hash"] != QString(protocol::hashOf(packForPlay(map)).toHex()))
        lines << phrase("The server has another version than this one.");
    return lines.join(u'\n');
}

void showPlays(MapView& view, const QJsonObject& statistics) {
    const Map& map = view.document().map();
    view.setBotStats(heatMapOf(map, statistics["deaths"].toArray()));
    emit view.document().noticeRequested(
        {summaryOfPlays(statistics, map), sharingTopic, {{phrase("Clear"), [&view] { view.setBotStats({}); }}}});
}

void showSubmitted(MapView& view, const QJsonObject& answer) {
    const QString name = excerpt(answer["name"].toString());
    const QString text = answer["waiting"].toBool()
                             ? phrase("The map was submitted as %1, and waits for the host's approval.", name)
                             : phrase("The map was submitted as %1.", name);
    emit view.document().noticeRequested({text, sharingTopic});
}

/// Returns a callback that shows the server's answer, unless the map has been closed meanwhile.
RpcClient::Then showing(void (*show)(MapView&, const QJsonObject&), const QPointer<MapView>& view,
                        const ServerDialog::Done& done) {
    return [show, view, done](const Result<QJsonObject>& answer) {
        if (answer && view)
            show(*view, *answer);
        done(answer.map([](const QJsonObject&) {}));
    };
}

} // namespace

void submitToServer(Shell& shell, Editor& editor, MapView& view) {
    Map map = view.document().map();
    if (!editor.confirmSending(map))
        return;
    const auto submit = [name = submittedNameOf(view.document()), file = packForPlay(map), keys = shell.authorKeys(),
                         view = QPointer(&view)](GameClient& client, const ServerDialog::Done& done) {
        const Result<QString> key = keys.keyFor(client.login().invite.address, client.fingerprints().key);
        if (key)
            client.submitMap(name, file, *key, showing(showSubmitted, view, done));
        else
            done(failure(key.error()));
    };
    const QString note =
        phrase("The map must have no errors. If you have submitted a map as \"%1\" before, this one replaces it.",
               excerpt(submittedNameOf(view.document())));
    (new ServerDialog(shell, phrase("Submit to a Server"), note, phrase("Submit"), submit, &editor))->open();
}

void showHowItIsPlayed(Shell& shell, Editor& editor, MapView& view) {
    constexpr int mostCells = 2000;
    const QJsonObject arguments{{"map", submittedNameOf(view.document())}, {"own", true}, {"limit", mostCells}};
    const auto ask = [arguments, view = QPointer(&view)](GameClient& client, const ServerDialog::Done& done) {
        client.rpc().call("map-stats", arguments, showing(showPlays, view, done));
    };
    const QString note = phrase("Use the name under which you submitted the map.");
    (new ServerDialog(shell, phrase("See How It Is Played"), note, phrase("Show"), ask, &editor))->open();
}

} // namespace fuseyard
