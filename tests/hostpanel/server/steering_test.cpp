#include "gamecore/formats/native.h"
#include "gamecore/replay/recording_file.h"
#include "gamecore/rules/standings.h"
#include "hostpanel/server/admin/backup.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/config/config_editing.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonArray>
#include <QSignalSpy>

using namespace fuseyard;
using namespace fuseyard::test;

class SteeringTest : public QObject {
    Q_OBJECT

    const Map m_map = platformerMap({"........", "P......P"});

    static Result<QJsonObject> upload(Network& net, RpcClient& line, const QString& name, const QByteArray& file,
                                      const QString& offer) {
        std::optional<Result<QJsonObject>> answer;
        line.upload("add-map", {{"name", name}, {"offer", offer}}, file,
                    [&](const Result<QJsonObject>& result) { answer = result; });
        net.runUntil([&] { return answer.has_value(); });
        return answer.value_or(QJsonObject());
    }

    static QByteArray download(Network& net, RpcClient& line, const QString& command, const QJsonObject& arguments) {
        std::optional<Result<QByteArray>> answer;
        line.download(command, arguments, [&](const Result<QByteArray>& result) { answer = result; });
        net.runUntil([&] { return answer.has_value(); });
        return must(answer.value_or(QByteArray()));
    }

    static QStringList rotationOf(const Network& net) {
        QStringList names;
        for (const HostedMapPtr& offer : net.server.offers())
            names << offer->listing.name;
        return names;
    }

private slots:
    void everyCommandIsRefusedBelowItsRole() {
        Network net(m_map);
        net.addAccount("Ada");
        net.addAccount("Mo", "moderator");
        const std::map<Role, RpcClient*> lines{{Role::Guest, &net.browse("Guest").line()},
                                               {Role::Player, &net.visit("Ada").line()},
                                               {Role::Moderator, &net.console("Mo").line()}};
        for (const ServerCommand& command : allServerCommands()) {
            for (const auto& [role, line] : lines)
                QCOMPARE(errorOf(net.call(*line, command.name)).contains("takes the role"), role < command.least);
            net.run(ticksPerSecond / 2);
        }
        QCOMPARE(net.troubles.size(), 0U);
        VERIFY_CONTAINS(net.troubles[&net.console("Ada")].reason, "neither a moderator");
    }

    void wrongArgumentsAreNamed() {
        Network net(m_map);
        const QJsonObject junk{
            {"match", QJsonArray()}, {"name", QJsonObject()}, {"map", 1e300}, {"limit", -1},
            {"seconds", "soon"},     {"matches", "all"},      {"values", 3},  {"recording", "../identity.pem"},
            {"offset", 0.5}};
        for (const ServerCommand& command : allServerCommands())
            std::ignore = net.call(net.ownLine, command.name, junk);
        VERIFY_CONTAINS(errorOf(net.call(net.ownLine, "pause")), "needs the argument \"match\"");
        VERIFY_CONTAINS(errorOf(net.call(net.ownLine, "end", {{"match", 9}})), "no match 9");
        VERIFY_CONTAINS(errorOf(net.call(net.ownLine, "explode")), "no command");
        QVERIFY(net.server.listening());
        QVERIFY(!net.server.drainSecondsLeft());
    }

    void staffActOnlyOnThoseBelowThemAndLeaveATrail() {
        Network net(m_map);
        net.addAccount("Mo", "moderator");
        net.addAccount("Root", "administrator");
        AdminClient& mo = net.console("Mo");
        net.visit("Root");
        GameClient& guest = net.browse("Guest");
        net.play({&guest});
        for (const char* command : {"kick", "ban", "mute"})
            VERIFY_CONTAINS(errorOf(net.call(mo.line(), command, {{"name", "Root"}, {"target", "Root"}})), "not above");
        must(net.call(mo.line(), "kick", {{"name", "guest"}, {"reason", "afk"}}));
        net.run(2);
        QCOMPARE(net.troubles[&guest].reason, "you were kicked (afk)");
        QVERIFY(net.world().roster.empty());
        const QJsonValue deed = net.order("audit", {{"search", "kick"}})["audit"][0];
        QVERIFY(deed[u"who"] == "Mo");
        QVERIFY(deed[u"address"] == "127.0.0.1");
        QVERIFY(deed[u"detail"] == "name: guest, reason: afk");

        VERIFY_CONTAINS(
            errorOf(net.call(net.console("Root").line(), "set-role", {{"name", "Root"}, {"role", "player"}})),
            "your own");
        net.order("set-role", {{"name", "Mo"}, {"role", "player"}});
        net.runUntil([&] { return net.troubles.contains(&mo); });
    }

    void aHostPausesChangesAndEndsAMatch() {
        Network net(m_map);
        net.server.setOffers({net.offer, must(makeOffer("other", bombeirbMap({{"P.P"}})))});
        GameClient& ada = net.browse("Ada");
        QSignalSpy announced(&ada, &GameClient::announced), dismissed(&ada, &GameClient::dismissed);
        net.play({&ada});
        net.run(30);
        net.order("pause", {{"match", 1}});
        net.order("announce", {{"text", "Back soon"}});
        const Tick held = net.world().tick;
        net.held[&ada] = actionsOf("pause");
        net.run(60);
        QVERIFY(net.world().tick == held);
        QVERIFY(announced.contains({"Back soon"}));
        const QJsonValue shown = net.order("status")["matches"][0];
        QVERIFY(shown[u"map"] == "drawn");
        QVERIFY(shown[u"mode"] == "deathmatch");
        QVERIFY(shown[u"paused"] == true);
        QVERIFY(shown[u"players"][0][u"name"] == "Ada");
        net.order("resume", {{"match", "1"}});
        net.runUntil([&] { return net.world().tick > held; });

        net.held[&ada] = Actions::None;
        net.order("change-map", {{"match", 1}, {"map", "other"}, {"mode", "versus"}});
        net.runUntil([&] { return ada.state() == GameClient::State::InLobby && ada.match().mode == "versus"; });
        net.order("end", {{"match", 1}});
        net.runUntil([&] { return ada.state() == GameClient::State::Browsing && !dismissed.isEmpty(); });
        QVERIFY(net.order("status")["matches"].toArray().isEmpty());
        QCOMPARE(net.order("results")["results"].toArray().size(), 1);
        net.play({&ada});
    }

    void aHostsMatchStaysAndGoesThroughTheRotation() {
        Map quick = m_map;
        quick.settings = {{"match.seconds", "1"}};
        Network net(quick);
        net.server.setOffers({net.offer, must(makeOffer("other", m_map))});
        const int id = net.order("create-match", {{"map", "drawn"}, {"password", "secret"}})["id"].toInt();
        net.run(61 * ticksPerSecond);
        net.order("set", {{"key", "password"}, {"value", "also secret"}});
        GameClient::Visit visit{net.invite, "Owner"};
        visit.ticket = QByteArray::fromHex(net.order("ticket")["ticket"].toString().toLatin1());
        GameClient& owner = net.open(visit);
        net.runUntil([&] { return owner.state() == GameClient::State::Browsing; });
        GameClient& thief = net.open(visit);
        owner.join({id});
        net.runUntil([&] { return owner.state() == GameClient::State::InLobby; });
        owner.start();
        net.runUntil([&] { return !owner.finish().ranking.empty(); });
        owner.leave();
        net.runUntil([&] { return net.server.status().matches.at(0).map.name == "other"; });
        QCOMPARE(net.troubles[&thief].kind, Trouble::Password);
    }

    void botsPlayAndGiveWayToPeople() {
        Network net(platformerMap({"..........", "P.c..c..cP"}));
        net.order("create-match", {{"map", "drawn"}, {"capacity", 3}});
        net.order("bots", {{"match", 1}, {"count", 9}, {"strength", "hard"}});
        net.order("start", {{"match", 1}});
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
        net.order("end", {{"match", 1}});
        const QJsonValue last = net.order("results")["results"][0][u"players"][3];
        QCOMPARE(last[u"name"], "Ada");
        QCOMPARE(last[u"left"], true);

        ada.create({.map = net.offer->listing.hash, .bots = 2});
        net.runUntil([&] { return ada.state() == GameClient::State::InLobby; });
        ada.choose({}, true);
        net.runUntil([&] { return ada.replica() && ada.world().roster.size() == 3; });
    }

    void aMapWithErrorsIsWithheld() {
        Network net(m_map);
        const QJsonObject added =
            must(upload(net, net.ownLine, "walled", writeNative(platformerMap({"..#.", "P.#F"})), "yes"));
        QVERIFY(added["offered"] == false);
        QVERIFY(added["problems"][0][u"severity"] == "error");
        VERIFY_CONTAINS(added["problems"][0][u"message"].toString(), "Goal is out of");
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
            net.order("drain", {{"seconds", 30}});
            bo.create({net.offer->listing.hash});
            const Tick took = net.runUntil([&] { return !drained.isEmpty(); });
            QCOMPARE(took > 29 * ticksPerSecond, outcome == QString("stopped"));
            VERIFY_CONTAINS(net.refusals[&bo].value(0), "no new matches");
            QCOMPARE(net.order("results")["results"][0][u"outcome"].toString(), outcome);
        }
    }

    void anUploadedMapWaitsToBeOfferedAndUpdatesItsLobby() {
        const Folder data;
        Map large = m_map;
        large.name = QString(300'000, u'x');
        {
            Network net(m_map, {}, data.path());
            net.addAccount("Root", "administrator");
            RpcClient& line = net.console("Root").line();
            VERIFY_CONTAINS(errorOf(upload(net, line, "junk", "format: [", "yes")), "line 1");
            const QJsonObject added = must(upload(net, line, "../mine", writeNative(large), "no"));
            QVERIFY(!rotationOf(net).contains("../mine"));
            QVERIFY(QDir(data.filePath("uploads")).entryList(QDir::Files).size() == 1);
            QCOMPARE(download(net, line, "map", {{"hash", added["hash"]}}), writeNative(large));
            net.order("offer", {{"map", "../mine"}});
            net.order("create-match", {{"map", "../mine"}});
            GameClient& ada = net.browse("Ada");
            ada.join({1});
            net.runUntil([&] { return ada.state() == GameClient::State::InLobby; });
            must(upload(net, line, "../mine", writeNative(m_map), "as-before"));
            net.runUntil([&] { return ada.content() && ada.content()->source == m_map; });
            net.order("move-map", {{"map", "stone-circle"}, {"place", 1}});
            net.order("withhold", {{"map", "sunny-meadow"}});
            VERIFY_CONTAINS(errorOf(net.call(line, "remove-map", {{"map", "stone-circle"}})), "only an uploaded");
        }
        data.write("maps/broken.tmx", "<map");
        Network net(m_map, {}, data.path());
        must(net.whole.openMaps());
        QCOMPARE(rotationOf(net).first(2), (QStringList{"stone-circle", "../mine"}));
        QVERIFY(!rotationOf(net).contains("sunny-meadow"));
        VERIFY_CONTAINS(errorOf(net.call(net.ownLine, "offer", {{"map", "broken"}})), "broken.tmx");
        net.order("remove-map", {{"map", "../mine"}});
        QVERIFY(!rotationOf(net).contains("../mine"));
    }

    void settingsApplyAtOnceAndABadOneNamesItsLine() {
        const Folder data;
        const QByteArray before = "# Mine\nname: Attic  # shown\nmost-matches: 5\n";
        data.write("config.yaml", before);
        Network net(m_map, {}, data.path());
        VERIFY_CONTAINS(errorOf(net.call(net.ownLine, "set", {{"key", "most-matches"}, {"value", "many"}})),
                        "config.yaml:3:");
        VERIFY_CONTAINS(errorOf(net.call(net.ownLine, "configure", {{"text", "name: a\ncolour: red"}})),
                        "config.yaml:2:");
        QVERIFY(data.read("config.yaml") == before);
        QVERIFY(net.server.config().mostMatches == 5);

        const QJsonObject values{
            {"name", "A: #1\nmost-players: 1"}, {"match.seconds", 90}, {"tls", false}, {"password", "hush"}};
        QCOMPARE(net.order("configure", {{"values", values}})["restart"].toArray(), QJsonArray{"tls"});
        QVERIFY(data.read("config.yaml").startsWith("# Mine\n"));
        QVERIFY(data.read("config.yaml").contains("  # shown\n"));
        QVERIFY(net.server.config().name == "A: #1 most-players: 1");
        QVERIFY(net.server.config().mostPlayers > 1);
        QVERIFY(!net.log.contains("hush"));
        QCOMPARE(must(net.server.offers().back()->contentFor({}))->settings.match.seconds, 90);

        data.write("config.yaml", "name: Cellar\nmost-players: 0\n");
        QTRY_VERIFY(net.log.contains("config.yaml:2:") && net.log.contains("old settings stay"));
        data.write("config.yaml", "name: Cellar\n");
        QTRY_COMPARE(net.server.config().name, "Cellar");
    }

    void anEditLeavesTheRestOfTheFile() {
        const auto edited = [](const QByteArray& text, const QString& key, const QString& value) {
            return must(withConfigValue(text, key, value));
        };
        QCOMPARE(edited({}, "tls", "false"), "format: 1\ntls: false\n");
        QCOMPARE(edited("Name: 'a # b' # c\r\ntls: true", "name", "d"), "name: d # c\ntls: true\n");
        QCOMPARE(edited("settings:\n  match.seconds: 1\n\n# Last\ntls: true\n", "match.rounds", "3"),
                 "settings:\n  match.rounds: 3\n  match.seconds: 1\n\n# Last\ntls: true\n");
        QCOMPARE(edited("settings: {match.seconds: 1}\n", "settings", ""), "settings:\n");
        QCOMPARE(edited("settings:\n  match.seconds: 1 # short\n", "match.rounds", "3"),
                 "settings:\n  match.rounds: 3\n  match.seconds: 1 # short\n");
    }

    void aConfigThatIsGoneClearsNoPassword() {
        Network net(m_map);
        net.order("set", {{"key", "password"}, {"value", "hush"}});
        QFile config(net.whole.configPath());
        QVERIFY(!config.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        QVERIFY(config.remove());
        for (const char* command : {"reload", "set"})
            VERIFY_CONTAINS(errorOf(net.call(net.ownLine, command, {{"key", "name"}, {"value", "Attic"}})),
                            "is gone or empty");
        QCOMPARE(net.server.config().password, "hush");
        net.order("configure", {{"text", "name: Attic"}});
        QCOMPARE(net.server.config().password, "");
    }

    void aBackupPutBackCountsFromTheNextStart() {
        Network net(m_map);
        net.addAccount("Ada");
        const QDir backup(net.order("backup")["folder"].toString()), data(net.data.path());
        net.addAccount("Bo");
        net.server.stop();
        for (const QString& name : data.entryList({"accounts.sqlite*"}))
            QVERIFY(QFile::remove(data.filePath(name)));
        QVERIFY(QFile::copy(backup.filePath("accounts.sqlite"), data.filePath("accounts.sqlite")));
        must(net.whole.open());
        QVERIFY(net.whole.registry().roll()->find("Ada"));
        QVERIFY(!net.whole.registry().roll()->find("Bo"));
        net.addAccount("Cy");
        QVERIFY(Store(data.path(), {}).roll()->find("Cy"));
    }

    void aBackupNamesWhatItLacks() {
        const Network net(m_map);
        const Folder outside;
        const QString config = outside.write("config.yaml", "name: Attic");
        const Warnings lacking =
            must(backUp(net.data.path(), {}, {config, net.data.path() + "/maps"}, outside.path() + "/copy"));
        QVERIFY(lacking.size() == 1);
        QVERIFY(lacking[0].file == config);
    }

    void aModeratorNeitherLiftsTheirOwnMuteNorIsLockedOutByARange() {
        Network net(m_map);
        net.addAccount("Mo", "moderator");
        net.order("mute", {{"target", "Mo"}});
        net.order("ban", {{"target", "127.0.0.0/8"}});
        RpcClient& line = net.console("Mo").line();
        VERIFY_CONTAINS(errorOf(net.call(line, "unmute", {{"target", "Mo"}})), "not above");
        must(net.call(line, "unban", {{"target", "127.0.0.0/8"}}));
    }

    void aHostsMatchOutlastsIdlersAndSpectators() {
        Map quick = m_map;
        quick.settings = {{"match.seconds", "2"}};
        Network net(quick);
        net.server.setOffers({must(makeOffer("twin", quick)), net.offer, must(makeOffer("other", m_map))});
        const int id = net.order("create-match", {{"map", "drawn"}})["id"].toInt();
        const auto shown = [&] { return net.server.status().matches.at(0); };
        QCOMPARE(shown().map.name, "drawn");
        net.order("bots", {{"match", id}, {"count", 2}});
        net.order("start", {{"match", id}});
        net.order("pause", {{"match", id}});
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
        net.order("resume", {{"match", id}});
        QVERIFY(net.runUntil([&] { return shown().map.name == "other"; }, 70 * ticksPerSecond) >= 60 * ticksPerSecond);
    }

    void recordingsReplayAndKeepToTheirBudget() {
        Map quick = m_map;
        quick.settings = {{"match.seconds", "2"}};
        ServerConfig config;
        config.recordingsMebibytes = 1;
        Network net(quick, config);
        const QString old = net.data.write("recordings/0.fusereplay", QByteArray((1 << 20) - 100, 'x'));
        GameClient& ada = net.browse("Ada");
        net.play({&ada});
        net.held[&ada] = actionsOf("right shoot");
        net.runUntil([&] { return !ada.finish().ranking.empty(); });
        const QJsonObject past = net.order("results");
        const Recording recording = must(
            readRecording(download(net, net.ownLine, "recording", {{"recording", past["results"][0][u"recording"]}})));
        QCOMPARE(must(rerun(recording)), stateHash(*recording.content, net.world()));
        QVERIFY(!QFile::exists(old));
        QVERIFY(past["recordings_bytes"].toInt() < 1 << 20);

        const QJsonArray seconds = net.order("graphs")["seconds"].toArray();
        QVERIFY(seconds.last()[u"ticks"] == 60);
        QVERIFY(seconds.last()[u"players"] == 1);
        QVERIFY(seconds.last()[u"bytes_out"].toInt() > 0);
    }
};

FUSEYARD_SUITE(SteeringTest);
#include "steering_test.moc"
