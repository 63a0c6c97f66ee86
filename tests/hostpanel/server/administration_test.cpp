#include "gamecore/rules/standings.h"
#include "hostpanel/server/admin/command.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonArray>
#include <QSignalSpy>

using namespace fuseyard;
using namespace fuseyard::test;

/// The commands with which staff run matches and moderate players, and the roles that those need.
class AdministrationTest : public QObject {
    Q_OBJECT

    const Map m_map = platformerMap({"........", "P......P"});

private slots:
    void everyCommandIsRefusedBelowItsRole() {
        Network net(m_map);
        net.addAccount("Ada");
        net.addAccount("Mo", "moderator");
        const std::map<Role, RpcClient*> lines{{Role::Guest, &net.browse("Guest").rpc()},
                                               {Role::Player, &net.visit("Ada").rpc()},
                                               {Role::Moderator, &net.console("Mo").rpc()}};
        for (const ServerCommand& command : allServerCommands()) {
            for (const auto& [role, line] : lines)
                QCOMPARE(errorOf(net.call(*line, command.name)).contains("needs the role"), role < command.minimumRole);
            net.run(ticksPerSecond / 2);
        }
        QCOMPARE(net.errors.size(), 0U);
        VERIFY_CONTAINS(net.errors[&net.console("Ada")].reason, "neither a moderator");
    }

    void wrongArgumentsAreNamed() {
        Network net(m_map);
        const QJsonObject junk{
            {"match", QJsonArray()}, {"name", QJsonObject()}, {"map", 1e300}, {"limit", -1},
            {"seconds", "soon"},     {"matches", "all"},      {"values", 3},  {"recording", "../identity.pem"},
            {"offset", 0.5}};
        for (const ServerCommand& command : allServerCommands())
            std::ignore = net.call(net.ownerRpc, command.name, junk);
        VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, "pause")), "needs the argument \"match\"");
        VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, "end", {{"match", 9}})), "no match 9");
        VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, "explode")), "no command");
        QVERIFY(net.server.listening());
        QVERIFY(!net.server.drainSecondsLeft());
    }

    void staffActOnlyOnThoseBelowThemAndAreAudited() {
        Network net(m_map);
        net.addAccount("Mo", "moderator");
        net.addAccount("Root", "administrator");
        AdminClient& mo = net.console("Mo");
        net.visit("Root");
        GameClient& guest = net.browse("Guest");
        net.play({&guest});
        for (const char* command : {"kick", "ban", "mute"})
            VERIFY_CONTAINS(errorOf(net.call(mo.rpc(), command, {{"name", "Root"}, {"target", "Root"}})), "not above");
        must(net.call(mo.rpc(), "kick", {{"name", "guest"}, {"reason", "afk"}}));
        net.run(2);
        QCOMPARE(net.errors[&guest].reason, "you were kicked (afk)");
        QVERIFY(net.world().roster.empty());
        const QJsonValue entry = net.runCommand("audit", {{"search", "kick"}})["audit"][0];
        QVERIFY(entry[u"who"] == "Mo");
        QVERIFY(entry[u"address"] == "127.0.0.1");
        QVERIFY(entry[u"detail"] == "name: guest, reason: afk");

        VERIFY_CONTAINS(
            errorOf(net.call(net.console("Root").rpc(), "set-role", {{"name", "Root"}, {"role", "player"}})),
            "your own");
        net.runCommand("set-role", {{"name", "Mo"}, {"role", "player"}});
        net.runUntil([&] { return net.errors.contains(&mo); });
    }

    void aHostPausesChangesAndEndsAMatch() {
        Network net(m_map);
        net.server.setRotation({net.hostedMap, must(makeHostedMap("other", bombeirbMap({{"P.P"}})))});
        GameClient& ada = net.browse("Ada");
        QSignalSpy announced(&ada, &GameClient::announced), dismissed(&ada, &GameClient::dismissed);
        net.play({&ada});
        net.run(30);
        net.runCommand("pause", {{"match", 1}});
        net.runCommand("announce", {{"text", "Back soon"}});
        const Tick held = net.world().tick;
        net.held[&ada] = actionsOf("pause");
        net.run(60);
        QVERIFY(net.world().tick == held);
        QVERIFY(announced.contains({"Back soon"}));
        const QJsonValue shown = net.runCommand("status")["matches"][0];
        QVERIFY(shown[u"map"] == "drawn");
        QVERIFY(shown[u"mode"] == "deathmatch");
        QVERIFY(shown[u"paused"] == true);
        QVERIFY(shown[u"players"][0][u"name"] == "Ada");
        net.runCommand("resume", {{"match", "1"}});
        net.runUntil([&] { return net.world().tick > held; });

        net.held[&ada] = Actions::None;
        net.runCommand("change-map", {{"match", 1}, {"map", "other"}, {"mode", "versus"}});
        net.runUntil([&] { return ada.state() == GameClient::State::InLobby && ada.match().mode == "versus"; });
        net.runCommand("end", {{"match", 1}});
        net.runUntil([&] { return ada.state() == GameClient::State::Browsing && !dismissed.isEmpty(); });
        QVERIFY(net.runCommand("status")["matches"].toArray().isEmpty());
        QCOMPARE(net.runCommand("results")["results"].toArray().size(), 1);
        net.play({&ada});
    }

    void aHostsMatchStaysAndGoesThroughTheRotation() {
        Map quick = m_map;
        quick.settings = {{"match.seconds", "1"}};
        Network net(quick);
        net.server.setRotation({net.hostedMap, must(makeHostedMap("other", m_map))});
        const int id = net.runCommand("create-match", {{"map", "drawn"}, {"password", "secret"}})["id"].toInt();
        net.run(61 * ticksPerSecond);
        net.runCommand("set", {{"key", "password"}, {"value", "also secret"}});
        GameClient::Login visit{net.invite, "Owner"};
        visit.ticket = QByteArray::fromHex(net.runCommand("ticket")["ticket"].toString().toLatin1());
        GameClient& owner = net.open(visit);
        net.runUntil([&] { return owner.state() == GameClient::State::Browsing; });
        GameClient& thief = net.open(visit);
        owner.join({id});
        net.runUntil([&] { return owner.state() == GameClient::State::InLobby; });
        owner.start();
        net.runUntil([&] { return !owner.finish().ranking.empty(); });
        owner.leave();
        net.runUntil([&] { return net.server.status().matches.at(0).map.name == "other"; });
        QCOMPARE(net.errors[&thief].kind, ConnectionError::Password);
    }

    void botsPlayAndGiveWayToPeople() {
        Network net(platformerMap({"..........", "P.c.Pc..cP"}));
        net.runCommand("create-match", {{"map", "drawn"}, {"capacity", 3}});
        net.runCommand("bots", {{"match", 1}, {"count", 9}, {"strength", "hard"}});
        net.runCommand("start", {{"match", 1}});
        net.runUntil([&] { return net.world().roster.size() == 3 && rankByPoints(net.world()).front().points > 0; });
        GameClient& ada = net.browse("Ada");
        ada.join({1});
        net.runUntil([&] { return ada.state() == GameClient::State::InLobby; });
        ada.choose({}, true);
        net.runUntil([&] { return ada.replica() && ada.world().findPlayer(ada.player()); });
        QCOMPARE(std::ranges::count_if(ada.world().roster, isBot, &Profile::id), 2);
        net.run(5);
        ada.leave();
        net.run(5);
        QCOMPARE(std::ranges::count_if(net.world().roster, isBot, &Profile::id), 3);
        net.runCommand("end", {{"match", 1}});
        const QJsonValue last = net.runCommand("results")["results"][0][u"players"][3];
        QCOMPARE(last[u"name"], "Ada");
        QCOMPARE(last[u"left"], true);

        ada.create({.map = net.hostedMap->listing.hash, .bots = 2});
        net.runUntil([&] { return ada.state() == GameClient::State::InLobby; });
        ada.choose({}, true);
        net.runUntil([&] { return ada.replica() && ada.world().roster.size() == 3; });
    }

    void drainingFinishesMatchesByADeadline() {
        Map quick = m_map;
        quick.settings = {{"match.seconds", "3"}};
        for (const auto& [map, outcome] : {std::pair(quick, "finished"), std::pair(m_map, "stopped")}) {
            Network net(map);
            QSignalSpy drained(&net.server, &MatchServer::drained);
            GameClient& ada = net.browse("Ada");
            GameClient& bo = net.browse("Bo");
            net.play({&ada});
            net.runCommand("drain", {{"seconds", 30}});
            bo.create({net.hostedMap->listing.hash});
            const Tick took = net.runUntil([&] { return !drained.isEmpty(); });
            QCOMPARE(took > 29 * ticksPerSecond, outcome == QString("stopped"));
            VERIFY_CONTAINS(net.refusals[&bo].value(0), "no new matches");
            QCOMPARE(net.runCommand("results")["results"][0][u"outcome"].toString(), outcome);
        }
    }

    void aModeratorNeitherLiftsTheirOwnMuteNorIsLockedOutByARange() {
        Network net(m_map);
        net.addAccount("Mo", "moderator");
        net.runCommand("mute", {{"target", "Mo"}});
        net.runCommand("ban", {{"target", "127.0.0.0/8"}});
        RpcClient& line = net.console("Mo").rpc();
        VERIFY_CONTAINS(errorOf(net.call(line, "unmute", {{"target", "Mo"}})), "not above");
        must(net.call(line, "unban", {{"target", "127.0.0.0/8"}}));
    }

    void aHostsMatchOutlastsIdlersAndSpectators() {
        Map quick = m_map;
        quick.settings = {{"match.seconds", "2"}};
        Network net(quick);
        net.server.setRotation(
            {must(makeHostedMap("twin", quick)), net.hostedMap, must(makeHostedMap("other", m_map))});
        const int id = net.runCommand("create-match", {{"map", "drawn"}})["id"].toInt();
        const auto shown = [&] { return net.server.status().matches.at(0); };
        QCOMPARE(shown().map.name, "drawn");
        net.runCommand("bots", {{"match", id}, {"count", 2}});
        net.runCommand("start", {{"match", id}});
        net.runCommand("pause", {{"match", id}});
        GameClient& watcher = net.browse("Watcher");
        const auto watch = [&] {
            watcher.join({.match = id, .spectate = true});
            net.runUntil([&] { return watcher.replica() != nullptr; });
        };
        watch();
        watcher.leave();
        net.run(30);
        QVERIFY(shown().paused);
        watch();
        net.runCommand("resume", {{"match", id}});
        QVERIFY(net.runUntil([&] { return shown().map.name == "other"; }, 70 * ticksPerSecond) >= 60 * ticksPerSecond);
    }
};

FUSEYARD_SUITE(AdministrationTest);
#include "administration_test.moc"
