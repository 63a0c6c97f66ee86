#include "gamecore/formats/native/native.h"
#include "gamecore/replay/ghost.h"
#include "hostpanel/client/csv.h"
#include "tests/support/databases.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonArray>

using namespace fuseyard;
using namespace fuseyard::test;

/// Best times, ghosts, a map's statistics and the leaderboards of an evening, on both kinds of database.
class RecordsTest : public QObject {
    Q_OBJECT

    Databases m_databases;

    static Map course() {
        Map map = platformerMap({"....................", "^.P................F"});
        map.settings = {{"match.grace-seconds", "5"}};
        return map;
    }

    /// Starts a server whose library has the course.
    std::unique_ptr<Network> serve() {
        auto net = std::make_unique<Network>(course(), ServerConfig{.database = m_databases.fresh()});
        install(*net, course());
        return net;
    }

    static void install(Network& net, const Map& map) {
        net.data.write("maps/dash.fuse.yaml", writeNative(map));
        net.runCommand("reload");
    }

    /// Plays a race in which each player holds their actions, and leaves it.
    static void race(Network& net, const std::map<GameClient*, QString>& runs, const QJsonObject& options = {}) {
        QJsonObject arguments = options;
        arguments["map"] = "dash";
        const QJsonValue match = net.runCommand("create-match", arguments)["id"];
        for (const auto& [client, actions] : runs) {
            net.runCommand("seat", {{"name", client->accepted().name}, {"match", match}});
            net.runUntil([waiting = client] { return waiting->state() == GameClient::State::InLobby; });
            net.held[client] = actionsOf(actions);
        }
        net.run(5);
        net.runCommand("start", {{"match", match}});
        net.runUntil([&] { return !runs.begin()->first->finish().ranking.empty(); });
        net.run(5);
    }

    static QJsonArray recordsOf(Network& net) {
        return net.runCommand("records", {{"map", "dash"}})["records"].toArray();
    }

private slots:
    void initTestCase_data() { Databases::addRows(); }

    void eachPersonsBestIsKeptWithItsGhost() {
        const auto net = serve();
        GameClient& ada = net->visit("Ada", protocol::Register);
        GameClient& guest = net->browse("Guest");
        race(*net, {{&ada, "right"}, {&guest, "right run"}});
        const int first = ada.finish().ranking.at(0).finishedAt;
        race(*net, {{&guest, "right"}});

        const QJsonArray records = recordsOf(*net);
        QCOMPARE(records.size(), 2);
        QCOMPARE(records[0][u"name"], "Guest");
        QCOMPARE(records[0][u"ticks"], first);
        QCOMPARE(records[1][u"place"], 2);
        QVERIFY(toCsv("records", records).startsWith(toCsv("records", {})));
        QCOMPARE(net->runCommand("records")["records"].toArray().size(), 1);

        const QString course = courseIdOf(*guest.content());
        const QJsonObject answer = must(net->call(guest.rpc(), "ghost", {{"course", course}, {"name", "Guest"}}));
        QCOMPARE(must(readGhost(QByteArray::fromBase64(answer["ghost"].toString().toLatin1()))).ticks, first);

        net->runCommand("remove-account", {{"name", "Ada"}});
        QCOMPARE(recordsOf(*net).size(), 1);
    }

    void anotherVersionBeginsAnewAndCheatsOrOtherRulesDoNotCount() {
        const auto net = serve();
        GameClient& ada = net->browse("Ada");
        race(*net, {{&ada, "right"}}, {{"cheats", true}});
        race(*net, {{&ada, "right"}}, {{"values", QJsonObject{{"specials", false}}}});
        QVERIFY(recordsOf(*net).isEmpty());
        race(*net, {{&ada, "right"}});
        Map shorter = course();
        objectOf(shorter, "goal").x -= 64;
        install(*net, shorter);
        QVERIFY(recordsOf(*net).isEmpty());
        install(*net, course());
        QCOMPARE(recordsOf(*net).size(), 1);
        VERIFY_CONTAINS(errorOf(net->call(net->ownerRpc, "records", {{"map", "crate-garden"}})), "no race");
    }

    void playsDeathsAndLikesAreCounted() {
        const auto net = serve();
        GameClient& ada = net->browse("Ada");
        GameClient& bo = net->browse("Bo");
        VERIFY_CONTAINS(errorOf(net->call(ada.rpc(), "like-map", {{"liked", true}})), "while you play");
        race(*net, {{&ada, "right"}, {&bo, "left"}});
        for (GameClient* fan : {&ada, &ada, &bo})
            must(net->call(fan->rpc(), "like-map", {{"liked", true}}));
        must(net->call(bo.rpc(), "like-map", {{"liked", false}}));

        const QJsonObject statistics = must(net->call(ada.rpc(), "map-stats", {{"map", "dash"}}));
        QCOMPARE(statistics["plays"], 2);
        QCOMPARE(statistics["finishes"], 1);
        QCOMPARE(statistics["likes"], 1);
        QCOMPARE(statistics["liked"], true);
        QCOMPARE(statistics["deaths"][0][u"x"], 0);
        QCOMPARE(net->runCommand("popular-maps")["popular"][0],
                 QJsonValue(QJsonObject{{"name", "dash"}, {"likes", 1}, {"plays", 2}}));
    }

    void aLeaderboardCanBeLimitedToTonightOrToAnEvent() {
        const auto net = serve();
        const MatchResult lastWeek{.map = "dash",
                                   .title = "Dash",
                                   .mode = "race",
                                   .outcome = "won",
                                   .players = {{1, "Earlier", 0, 0, 99, true}},
                                   .byTime = true};
        AccountStore(net->data.path(), net->server.config().database)
            .add(HistoryEntry::of(lastWeek, net->server.time() - UnixTime{7} * 24 * 3600));
        GameClient& ada = net->browse("Ada");
        GameClient& bo = net->browse("Bo");
        race(*net, {{&ada, "right run"}, {&bo, "right"}});
        std::swap(net->held[&ada], net->held[&bo]);
        net->runCommand("create-event", {{"name", "Cup"}, {"map", "dash"}});
        net->runCommand("start-event");
        net->runUntil([&] { return ada.tournament().stage == protocol::Decided; });

        const auto leaders = [&](const QString& period) {
            QStringList rows;
            for (const QJsonValue row :
                 net->runCommand("leaderboard", {{"mode", "race"}, {"period", period}})["leaders"].toArray())
                rows << row["name"].toString() + ' ' + QString::number(row["wins"].toInt());
            rows.sort();
            return rows.join(", ");
        };
        QCOMPARE(leaders("all"), "");
        QCOMPARE(leaders("tonight"), "Ada 1, Bo 1");
        QCOMPARE(leaders("event"), "Ada 0, Bo 1");
        VERIFY_CONTAINS(errorOf(net->call(net->ownerRpc, "leaderboard", {{"period", 2}})), "no such event");
        VERIFY_CONTAINS(errorOf(net->call(net->ownerRpc, "leaderboard", {{"period", "soon"}})), "tonight");
    }

    void anEventsLeaderboardHasNothingOfAnotherServersEventWithThatNumber() {
        QFETCH_GLOBAL(bool, postgres);
        if (!postgres)
            QSKIP("Only PostgreSQL is shared.");
        const auto here = serve();
        Network there(course(), here->server.config());
        install(there, course());
        const auto playEvent = [](Network& net, const QString& name) {
            GameClient& player = net.browse(name);
            net.held[&player] = actionsOf("right run");
            net.runCommand("create-event", {{"name", "Cup"}, {"map", "dash"}});
            net.runCommand("start-event");
            net.runUntil([&] { return player.tournament().stage == protocol::Decided; });
        };
        const auto leaders = [](Network& net, const QString& period) {
            const QJsonObject board = net.runCommand("leaderboard", {{"mode", "race"}, {"period", period}});
            QStringList names;
            for (const QJsonValue row : board["leaders"].toArray())
                names << row["name"].toString();
            names.sort();
            return names.join(", ");
        };
        playEvent(*here, "Ada");
        playEvent(there, "Bo");
        QCOMPARE(leaders(*here, "tonight"), "Ada, Bo");
        QCOMPARE(leaders(*here, "event"), "Ada");
        QCOMPARE(leaders(there, "1"), "Bo");

        here->runCommand("create-event", {{"name", "Next cup"}, {"map", "dash"}});
        QCOMPARE(leaders(*here, "event"), "");
        QCOMPARE(leaders(*here, "1"), "Ada");
    }

    void teamsReachTheLobbyAndTheResult() {
        Map map = platformerMap({"............", "P..P....P..P"});
        map.mode = "team-deathmatch";
        map.settings = {{"match.seconds", "2"}};
        Network net(map, {.database = m_databases.fresh()});
        GameClient& ada = net.browse("Ada");
        GameClient& bo = net.browse("Bo");
        ada.setTeam(Team::Blue);
        net.play({&ada, &bo});
        net.runUntil([&] { return !ada.finish().ranking.empty(); });
        QCOMPARE(bo.match().members.at(0).team, static_cast<int>(Team::Blue));
        const QJsonArray players = net.runCommand("results")["results"][0][u"players"].toArray();
        QCOMPARE(players.size(), 2);
        for (const QJsonValue player : players)
            QCOMPARE(player["team"], player["name"] == "Ada" ? "blue" : "red");
    }
};

FUSEYARD_SUITE(RecordsTest);
#include "records_test.moc"
