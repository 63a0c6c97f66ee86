#include "gamecore/formats/native/native.h"
#include "gamecore/games/platformer/components.h"
#include "hostpanel/client/csv.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonArray>

using namespace fuseyard;
using namespace fuseyard::test;

/// The matches that a host opens: who controls them, their settings, their seats, and their return after a restart.
class HostedMatchesTest : public QObject {
    Q_OBJECT

    using State = GameClient::State;
    const Map m_map = platformerMap({"..........", "Pc..P....P"});

    static GameClient& enter(Network& net, GameClient& client, bool spectate = false) {
        client.join({.match = 1, .spectate = spectate});
        net.runUntil([&] { return client.state() >= State::InLobby; });
        net.run(5);
        return client;
    }

    static void set(Network& net, const QString& key, const QJsonValue& value) {
        net.runCommand("set-match", {{"match", 1}, {"key", key}, {"value", value}});
        net.run(5);
    }

    static GameClient& playAsOwner(Network& net, const QString& name) {
        GameClient::Login visit{net.invite, name};
        visit.ticket = QByteArray::fromHex(net.runCommand("ticket")["ticket"].toString().toLatin1());
        GameClient& owner = net.open(visit);
        net.runUntil([&] { return owner.state() == State::Browsing; });
        return owner;
    }

private slots:
    void onlyTheStaffStartAndPauseAndAPauseSaysWho() {
        Network net(m_map);
        net.addAccount("Mo", "moderator");
        net.runCommand("create-match",
                       {{"map", "drawn"}, {"values", QJsonObject{{"start", "host"}, {"name", "Final"}}}});
        GameClient& guest = enter(net, net.browse("Guest"));
        GameClient& mo = enter(net, net.visit("Mo"));
        QCOMPARE(guest.match().name, "Final");
        guest.choose({}, true);
        mo.choose({}, true);
        guest.start();
        net.run(30);
        VERIFY_CONTAINS(net.refusals[&guest].value(0), "only the host");
        QCOMPARE(guest.state(), State::InLobby);
        mo.start();
        net.runUntil([&] { return guest.replica() && mo.replica(); });
        net.held[&guest] = actionsOf("pause");
        net.run(30);
        QVERIFY(!net.world().match.paused);
        net.held[&mo] = actionsOf("pause");
        net.run(30);
        QVERIFY(net.world().match.paused);
        QCOMPARE(guest.match().pausedBy, "Mo");
    }

    void aMatchHasItsOwnSettingsWhichReachItsPlayers() {
        Network net(m_map);
        net.runCommand("create-match", {{"map", "drawn"}});
        GameClient& ada = enter(net, net.browse("Ada"));
        set(net, "seconds", 45);
        set(net, "score-limit", 10);
        set(net, "specials", "off");
        QCOMPARE(ada.match().length, 45);
        QCOMPARE(ada.content()->settings.match.scoreLimit, 10);
        VERIFY_CONTAINS(
            errorOf(net.call(net.ownerRpc, "set-match", {{"match", 1}, {"key", "lives"}, {"value", "many"}})), "lives");
        const QJsonValue time = net.runCommand("match", {{"match", 1}})["settings"][0];
        QCOMPARE(time[u"value"], "45");
        QCOMPARE(time[u"default"], "300");

        net.runCommand("start", {{"match", 1}});
        net.held[&ada] = actionsOf("special");
        net.run(30);
        QCOMPARE(net.world().findPlayer(ada.player())->get<platformer::Special>().endsAt, 0);
        for (const char* way : {"left", "right"}) {
            net.held[&ada] = actionsOf(way);
            net.run(120);
        }
        QCOMPARE(ada.finish().ranking.at(0).points, 10);

        set(net, "items", "off");
        ada.vote(1);
        net.runUntil([&] { return ada.finish().ranking.empty() && ada.replica(); });
        QVERIFY(std::ranges::none_of(net.world().entities, &Entity::has<platformer::Item>));
    }

    void aTimeLimitEndsAModeThatHasNoClock() {
        Network net(bombeirbMap({{"P...P"}}));
        net.runCommand("create-match", {{"map", "drawn"}, {"mode", "versus"}});
        set(net, "seconds", 2);
        GameClient& ada = enter(net, net.browse("Ada"));
        enter(net, net.browse("Bo"));
        net.runCommand("start", {{"match", 1}});
        net.runUntil([&] { return !ada.finish().ranking.empty(); });
        QCOMPARE(net.world().tick, 2 * ticksPerSecond);
    }

    void seatsDoNotExceedTheSpawnsWherePlayersFight() {
        Network net(m_map);
        net.server.setRotation({net.hostedMap, must(makeHostedMap("duel", bombeirbMap({{"P.P"}})))});
        QCOMPARE(net.runCommand("create-match", {{"map", "drawn"}, {"capacity", 16}})["capacity"], 3);
        QCOMPARE(net.runCommand("create-match", {{"map", "drawn"}, {"mode", "race"}, {"capacity", 16}})["capacity"],
                 16);
        for (const char* name : {"Ada", "Bo", "Cy"})
            enter(net, net.browse(name));
        net.runCommand("change-map", {{"match", 1}, {"map", "duel"}, {"mode", "versus"}});
        const QJsonValue match = net.runCommand("status")["matches"][0];
        QCOMPARE(match[u"capacity"], 2);
        QCOMPARE(match[u"spectators"][0][u"name"], "Cy");
    }

    void theHostSeatsAndMovesPlayers() {
        Network net(m_map);
        net.runCommand("create-match", {{"map", "drawn"}, {"password", "secret"}});
        net.runCommand("create-match", {{"map", "drawn"}, {"capacity", 1}});
        GameClient& ada = net.browse("Ada");
        GameClient& bo = net.browse("Bo");
        for (const char* name : {"Ada", "Bo"})
            net.runCommand("seat", {{"name", name}, {"match", 1}});
        net.runUntil([&] { return ada.state() == State::InLobby && bo.state() == State::InLobby; });
        net.runCommand("seat", {{"name", "Ada"}, {"match", 2}});
        // Her wish to leave the old match crosses her new seat.
        ada.leave();
        VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, "seat", {{"name", "Bo"}, {"match", 2}})), "full");
        net.run(10);
        QCOMPARE(bo.match().playerCount(), 1);
        QCOMPARE(net.runCommand("status")["online"][0][u"match"].toInt(), ada.match().id);
    }

    void aSpectatorTakesASeatAndALatecomerJoinsTheVote() {
        Network net(m_map);
        net.runCommand("create-match", {{"map", "drawn"}, {"values", QJsonObject{{"seconds", 2}}}});
        GameClient& ada = enter(net, net.browse("Ada"), true);
        net.runCommand("start", {{"match", 1}});
        net.runUntil([&] { return ada.replica() != nullptr; });
        ada.takeSeat();
        net.runUntil([&] { return ada.state() == State::InLobby; });
        ada.choose({}, true);
        net.runUntil([&] { return !ada.finish().choices.empty(); });
        QCOMPARE(ada.finish().ranking.at(0).name, "Ada");

        GameClient& late = enter(net, net.browse("Late"));
        late.vote(1);
        net.run(90);
        QCOMPARE(ada.match().voteSeconds, 19);
        ada.vote(1);
        net.runUntil([&] { return late.replica() && late.world().roster.size() == 2; });
    }

    void aMatchThatTheHostEndsShowsItsScores() {
        Network net(m_map);
        GameClient& ada = net.browse("Ada");
        net.play({&ada});
        net.run(10);
        protocol::Finish scores;
        connect(
            &ada, &GameClient::dismissed, this,
            [&](const QString&, const protocol::MatchSummary&, const protocol::Finish& finish) { scores = finish; });
        net.runCommand("end", {{"match", 1}});
        net.runUntil([&] { return ada.state() == State::Browsing; });
        QCOMPARE(scores.ranking.at(0).name, "Ada");
        net.runUntil([&] { return ada.listing().names == std::vector<QString>{"Ada"}; });
    }

    void theHostsMatchesReturnAfterAStopOrADrain() {
        const Folder data;
        data.write("maps/mine.fuse.yaml", writeNative(m_map));
        const auto withServer = [&](const std::function<void(Network&)>& use) {
            Network net(m_map, {}, data.path());
            net.server.stop();
            must(net.fullServer.openMaps());
            net.invite = must(net.fullServer.listen(QHostAddress::LocalHost, 0));
            use(net);
        };
        withServer([](Network& net) {
            net.runCommand("create-match", {{"map", "mine"}});
            net.runCommand(
                "create-match",
                {{"map", "mine"}, {"password", "secret"}, {"values", QJsonObject{{"name", "Table"}, {"seconds", 45}}}});
            net.runCommand("bots", {{"match", 2}, {"count", 1}});
            net.runCommand("end", {{"match", 1}});
            net.runCommand("drain");
            net.runUntil([&] { return !net.server.listening(); });
        });
        withServer([](Network& net) {
            const std::vector<protocol::MatchSummary> matches = net.server.status().matches;
            QCOMPARE(matches.size(), 1U);
            QCOMPARE(matches[0].id, 2);
            QCOMPARE(matches[0].name, "Table");
            QCOMPARE(matches[0].length, 45);
            QCOMPARE(matches[0].members.size(), 1U);
            QVERIFY(matches[0].locked);
            QCOMPARE(net.runCommand("create-match", {{"map", "mine"}})["id"], 3);
        });
        data.write("matches.yaml", "{format: 1, matches: [");
        withServer([](Network& net) { QVERIFY(net.server.status().matches.empty()); });
        QCOMPARE(data.read("matches.yaml.damaged"), "{format: 1, matches: [");
    }

    void aChangeThatCannotBeStoredSaysSoAndIsStoredLater() {
        Network net(m_map);
        QVERIFY(QDir(net.data.path()).mkdir("matches.yaml"));
        VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, "create-match", {{"map", "drawn"}})), "keeps trying");
        QVERIFY(QDir(net.data.path()).rmdir("matches.yaml"));
        QTRY_VERIFY(QFile::exists(net.data.filePath("matches.yaml")));
        VERIFY_CONTAINS(net.data.read("matches.yaml"), "drawn");
    }

    void theHostPlaysWithTheirOwnAccount() {
        Network net(m_map);
        net.addAccount("Ada");
        GameClient& owner = playAsOwner(net, "Ada");
        QCOMPARE(owner.accepted().name, "Ada");
        QCOMPARE(must(net.call(owner.rpc(), "profile"))["name"], "Ada");
        must(net.call(owner.rpc(), "create-event", {{"name", "Cup"}, {"map", "drawn"}}));
        VERIFY_CONTAINS(errorOf(net.call(owner.rpc(), "config")), "needs the role");
    }

    void anEmptyListIsExportedWithTheHeaderOfAFullOne() {
        Network net(m_map);
        net.addAccount("Ada");
        GameClient& ada = net.visit("Ada");
        net.play({&ada});
        net.run(3 * ticksPerSecond);
        net.runCommand("create-event", {{"name", "Cup"}, {"map", "drawn"}});
        net.runCommand("start-event");
        net.runCommand("mute", {{"target", "Ada"}});
        net.runCommand("backup");
        net.runCommand("reload");
        for (const char* command : {"status", "match", "event", "leaderboard", "profile", "bans", "log", "graphs",
                                    "results", "accounts", "maps", "audit", "config", "backups"}) {
            const QString key = listKeyOf(command);
            const QJsonArray rows = net.runCommand(command, {{"match", 2}, {"name", "Ada"}})[key].toArray();
            QVERIFY2(!rows.isEmpty(), command);
            const QByteArray csv = toCsv(key, rows);
            QCOMPARE(toCsv(key, {}), csv.left(csv.indexOf('\n') + 1));
        }
    }
};

FUSEYARD_SUITE(HostedMatchesTest);
#include "hosted_matches_test.moc"
