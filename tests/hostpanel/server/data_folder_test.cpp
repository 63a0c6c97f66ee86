#include "gamecore/formats/native/native.h"
#include "gamecore/replay/recording_file.h"
#include "hostpanel/server/admin/backup.h"
#include "hostpanel/server/config/config_editing.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonArray>

using namespace fuseyard;
using namespace fuseyard::test;

/// What a server keeps in its data folder: uploaded maps, its config, backups and recordings.
class DataFolderTest : public QObject {
    Q_OBJECT

    const Map m_map = platformerMap({"........", "P......P"});

    static Result<QJsonObject> upload(Network& net, RpcClient& line, const QString& name, const QByteArray& file,
                                      const QString& hostedMap) {
        std::optional<Result<QJsonObject>> answer;
        line.upload("add-map", {{"name", name}, {"offer", hostedMap}}, file,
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
        for (const HostedMapPtr& hostedMap : net.server.rotation())
            names << hostedMap->listing.name;
        return names;
    }

private slots:
    void aMapWithErrorsIsWithheld() {
        Network net(m_map);
        const QJsonObject added =
            must(upload(net, net.ownerRpc, "walled", writeNative(platformerMap({"..#.", "P.#F"})), "yes"));
        QVERIFY(added["offered"] == false);
        QVERIFY(added["problems"][0][u"severity"] == "error");
        VERIFY_CONTAINS(added["problems"][0][u"message"].toString(), "Goal is out of");
    }

    void builtInMapsAreCheckedUnderTheHostsSettings() {
        const Folder data;
        Server::Options options{data.path()};
        options.overrides.settings["platformer.jump-speed"] = "1";
        options.defaults.searchPort = 0;
        Server server(options);
        const auto owner = std::make_shared<Caller>(Caller{{0, "Root", Role::Administrator}, {}, true});
        RpcClient rpc([&](const protocol::Call& call) {
            server.call(owner, call, [&](const protocol::Reply& reply) { rpc.receive(reply); });
        });
        const auto problemsOf = [&](const QString& name) {
            std::optional<QJsonArray> maps;
            rpc.call("maps", {}, [&](const Result<QJsonObject>& answer) { maps = must(answer)["maps"].toArray(); });
            std::ignore = QTest::qWaitFor([&] { return maps.has_value(); });
            for (const QJsonValue map : maps.value_or(QJsonArray()))
                if (map["name"] == name)
                    return map["problems"].toArray().size();
            throw std::runtime_error("the map is not listed");
        };
        must(server.open());
        must(server.openMaps());
        QTRY_VERIFY_WITH_TIMEOUT(!server.busy(), 120'000);
        QVERIFY(problemsOf("hilltop-dash") > 0);
        QVERIFY(problemsOf("fuse-quest") > 0);
    }

    void anUploadedMapWaitsToBeOfferedAndUpdatesItsLobby() {
        const Folder data;
        Map large = m_map;
        large.name = QString(300'000, u'x');
        {
            Network net(m_map, {}, data.path());
            net.addAccount("Root", "administrator");
            RpcClient& line = net.console("Root").rpc();
            VERIFY_CONTAINS(errorOf(upload(net, line, "junk", "format: [", "yes")), "line 1");
            const QJsonObject added = must(upload(net, line, "../mine", writeNative(large), "no"));
            QVERIFY(!rotationOf(net).contains("../mine"));
            QVERIFY(QDir(data.filePath("uploads")).entryList(QDir::Files).size() == 1);
            QCOMPARE(download(net, line, "map", {{"hash", added["hash"]}}), writeNative(large));
            net.runCommand("offer", {{"map", "../mine"}});
            net.runCommand("create-match", {{"map", "../mine"}});
            GameClient& ada = net.browse("Ada");
            ada.join({1});
            net.runUntil([&] { return ada.state() == GameClient::State::InLobby; });
            must(upload(net, line, "../mine", writeNative(m_map), "as-before"));
            net.runUntil([&] { return ada.content() && ada.content()->source == m_map; });
            net.runCommand("move-map", {{"map", "stone-circle"}, {"place", 1}});
            net.runCommand("withhold", {{"map", "sunny-meadow"}});
            VERIFY_CONTAINS(errorOf(net.call(line, "remove-map", {{"map", "stone-circle"}})), "only an uploaded");
        }
        data.write("maps/broken.tmx", "<map");
        Network net(m_map, {}, data.path());
        must(net.fullServer.openMaps());
        QCOMPARE(rotationOf(net).first(2), (QStringList{"stone-circle", "../mine"}));
        QVERIFY(!rotationOf(net).contains("sunny-meadow"));
        VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, "offer", {{"map", "broken"}})), "broken.tmx");
        net.runCommand("remove-map", {{"map", "../mine"}});
        QVERIFY(!rotationOf(net).contains("../mine"));
    }

    void settingsApplyAtOnceAndABadOneNamesItsLine() {
        const Folder data;
        const QByteArray before = "# Mine\nname: Attic  # shown\nmost-matches: 5\n";
        data.write("config.yaml", before);
        Network net(m_map, {}, data.path());
        VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, "set", {{"key", "most-matches"}, {"value", "many"}})),
                        "config.yaml:3:");
        VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, "configure", {{"text", "name: a\ncolour: red"}})),
                        "config.yaml:2:");
        QVERIFY(data.read("config.yaml") == before);
        QVERIFY(net.server.config().mostMatches == 5);

        const QJsonObject values{
            {"name", "A: #1\nmost-players: 1"}, {"match.seconds", 90}, {"tls", false}, {"password", "hush"}};
        QCOMPARE(net.runCommand("configure", {{"values", values}})["restart"].toArray(), QJsonArray{"tls"});
        QVERIFY(data.read("config.yaml").startsWith("# Mine\n"));
        QVERIFY(data.read("config.yaml").contains("  # shown\n"));
        QVERIFY(net.server.config().name == "A: #1 most-players: 1");
        QVERIFY(net.server.config().mostPlayers > 1);
        QVERIFY(!net.log.contains("hush"));
        QCOMPARE(must(net.server.rotation().back()->contentFor({}))->settings.match.seconds, 90);

        data.write("config.yaml", "name: Cellar\nmost-players: 0\n");
        QTRY_VERIFY(net.log.contains("config.yaml:2:"));
        VERIFY_CONTAINS(net.log, "old settings stay");
        data.write("config.yaml", "name: Cellar\n");
        QTRY_COMPARE(net.server.config().name, "Cellar");
    }

    void aBadValueFromAFormNamesItsField() {
        Network net(m_map);
        const auto errorFor = [&](const QJsonObject& values) {
            return errorOf(net.call(net.ownerRpc, "configure", {{"values", values}}));
        };
        QCOMPARE(errorFor({{"most-matches", "many"}, {"name", "Attic"}}),
                 "\"Most matches\" must be a whole number from 1 to 1000, not \"many\". The old settings stay.");
        for (const char* settings : {"match.seconds", "match.capacity: 4, match.seconds: long"})
            VERIFY_CONTAINS(errorFor({{"settings", settings}}), "in \"Game settings\", ");
        VERIFY_CONTAINS(errorFor({{"database", "mysql://a"}}), "\"Shared database\" must be");
        net.data.write("config.yaml", "most-players: 0\n");
        VERIFY_CONTAINS(errorFor({{"name", "Attic"}}), "config.yaml:1:");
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
        net.runCommand("set", {{"key", "password"}, {"value", "hush"}});
        QFile config(net.fullServer.configPath());
        QVERIFY(!config.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        QVERIFY(config.remove());
        for (const char* command : {"reload", "set"})
            VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, command, {{"key", "name"}, {"value", "Attic"}})),
                            "is gone or empty");
        QCOMPARE(net.server.config().password, "hush");
        net.runCommand("configure", {{"text", "name: Attic"}});
        QCOMPARE(net.server.config().password, "");
    }

    void aBackupPutBackCountsFromTheNextStart() {
        Network net(m_map);
        net.addAccount("Ada");
        const QDir backup(net.runCommand("backup")["folder"].toString()), data(net.data.path());
        net.addAccount("Bo");
        net.server.stop();
        for (const QString& name : data.entryList({"accounts.sqlite*"}))
            QVERIFY(QFile::remove(data.filePath(name)));
        QVERIFY(QFile::copy(backup.filePath("accounts.sqlite"), data.filePath("accounts.sqlite")));
        must(net.fullServer.open());
        QVERIFY(net.fullServer.accountService().snapshot()->find("Ada"));
        QVERIFY(!net.fullServer.accountService().snapshot()->find("Bo"));
        net.addAccount("Cy");
        QVERIFY(AccountStore(data.path(), {}).snapshot()->find("Cy"));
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
        const QJsonObject past = net.runCommand("results");
        const Recording recording = must(
            readRecording(download(net, net.ownerRpc, "recording", {{"recording", past["results"][0][u"recording"]}})));
        QCOMPARE(must(rerun(recording)), stateHash(*recording.content, net.world()));
        QVERIFY(!QFile::exists(old));
        QVERIFY(past["recordings_bytes"].toInt() < 1 << 20);

        const QJsonArray seconds = net.runCommand("graphs")["seconds"].toArray();
        QVERIFY(seconds.last()[u"ticks"] == 60);
        QVERIFY(seconds.last()[u"players"] == 1);
        QVERIFY(seconds.last()[u"bytes_out"].toInt() > 0);
    }
};

FUSEYARD_SUITE(DataFolderTest);
#include "data_folder_test.moc"
