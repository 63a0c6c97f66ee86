#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/generation/daily.h"
#include "gamecore/replay/first_release_view.h"
#include "gamecore/replay/ghost.h"
#include "hostpanel/server/state/stored_tournament.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"
#include "tests/support/program.h"

#include <QJsonArray>

using namespace fuseyard;
using namespace fuseyard::test;

/// The maps that a real server generates for its rotation, its matches and its events.
class GeneratedMapsTest : public QObject {
    Q_OBJECT

    using State = GameClient::State;

    /// An arena is the quickest to generate.
    static constexpr auto arenas = "generated:deathmatch:2";

    const Map m_drawn = platformerMap({"....", "P..F"});

    static QJsonObject described(Network& net, const QString& name) {
        for (const QJsonValue map : net.runCommand("maps")["maps"].toArray())
            if (map["name"] == name)
                return map.toObject();
        return {};
    }

    static HostedMapPtr mapOfNewMatch(Network& net, const QString& name) {
        return net.server.findMatch(net.runCommand("create-match", {{"map", name}})["id"].toInt())->map();
    }

    /// Opens the coming round, and returns the hashes of its matches' maps.
    static std::vector<QByteArray> openRound(Network& net) {
        net.runCommand("start-event");
        net.run(20);
        std::vector<QByteArray> hashes;
        for (const protocol::MatchSummary& match : net.server.status().matches)
            hashes.push_back(match.map.hash);
        return hashes;
    }

private slots:
    void eachMatchOfTheRotationGetsANewMapAndKeepsIt() {
        Network net(m_drawn);
        net.runCommand("offer", {{"map", arenas}});
        QCOMPARE(described(net, arenas)["source"], "generated");
        QCOMPARE(described(net, arenas)["offered"], true);
        VERIFY_CONTAINS(net.data.read("rotation.yaml"), arenas);

        GameClient& ada = net.browse("Ada");
        const protocol::OfferedMap listed = *findNamed(ada.listing().maps, arenas);
        ada.create({listed.hash});
        net.runUntil([&] { return ada.state() == State::InLobby; });
        net.runUntil([&] { return net.server.matchTable().findMapNamed(arenas)->listing.hash != listed.hash; });
        net.run(5);
        QCOMPARE(ada.match().map.hash, listed.hash);
        QCOMPARE(ada.match().mode, "deathmatch");
        VERIFY_CONTAINS(ada.maps().find(listed.hash)->properties.at("generated"), "difficulty 2");

        // Bo's list is out of date, as it may be for a moment.
        GameClient& bo = net.browse("Bo");
        bo.create({listed.hash});
        net.runUntil([&] { return bo.state() == State::InLobby; });

        net.runCommand("remove-map", {{"map", arenas}});
        QVERIFY(described(net, arenas).isEmpty());
        QVERIFY(!net.server.matchTable().findMap(listed.hash));
    }

    void aPlayerCanFetchThePictureOfAMatchWhoseMapIsInNoRotation() {
        Network net(m_drawn);
        net.runCommand("create-match", {{"map", arenas}});
        GameClient& ada = net.browse("Ada");
        const protocol::OfferedMap map = ada.listing().matches.at(0).map;
        ada.fetch(map);
        net.runUntil([&] { return ada.maps().find(map.hash) != nullptr; });
        QCOMPARE(ada.maps().find(map.hash)->mode, "deathmatch");
    }

    void aPlayedMapHasItsResultItsRecordingAndARematchBesideTheNextMap() {
        ServerConfig config;
        config.recordingsMebibytes = 10;
        Network net(m_drawn, config);
        net.runCommand("offer", {{"map", arenas}});
        GameClient& ada = net.browse("Ada");
        const QJsonValue match = net.runCommand(
            "create-match", {{"map", arenas}, {"values", QJsonObject{{"seconds", 2}, {"start", "host"}}}})["id"];
        net.runCommand("seat", {{"name", "Ada"}, {"match", match}});
        net.runUntil([&] { return ada.state() == State::InLobby; });
        net.run(5);
        const QByteArray played = ada.match().map.hash;
        net.runCommand("start", {{"match", match}});
        net.runUntil([&] { return !ada.finish().ranking.empty(); });
        const std::vector<protocol::OfferedMap> choices = ada.finish().choices;
        QCOMPARE(choices.at(0).hash, played);
        QCOMPARE(choices.at(1).name, arenas);
        QVERIFY(choices.at(1).hash != played);

        const QJsonValue result = net.runCommand("results")["results"][0];
        QCOMPARE(result[u"map"], arenas);
        QCOMPARE(QDir(net.data.filePath("recordings")).entryList({"*.fusereplay"}).size(), 1);
        ada.vote(2);
        net.runUntil([&] { return ada.state() == State::InLobby; });
        QCOMPARE(ada.match().map.hash, choices.at(1).hash);
    }

    void aClientOfTheFirstReleaseIsTreatedAsOnAnyOtherMap() {
        Network net(m_drawn);
        net.runCommand("offer", {{"map", arenas}});
        const HostedMapPtr map = net.server.matchTable().findMapNamed(arenas);
        const QByteArray stream = must(readFile(dataPath("format-1/client.stream")));
        RawClient& old = net.raw();
        old.channel.sendFrame(stream.left(1 + stream.at(0)));
        net.runUntil([&] { return !old.all<protocol::Listing>().empty(); });
        QCOMPARE(findNamed(old.all<protocol::Listing>().back().maps, arenas)->hash, map->listing.hash);

        old.channel.send(protocol::Create{.map = map->listing.hash});
        net.run(4);
        if (firstReleaseCanPlay(*map->defaultContent()))
            QCOMPARE(old.all<protocol::Entered>().at(0).match.map.hash, map->listing.hash);
        else
            VERIFY_CONTAINS(old.all<protocol::Refusal>().at(0).reason, "needs a newer Fuseyard");
    }

    void mapsThatWerePlayedAreForgotten() {
        Network net(m_drawn);
        net.runCommand("offer", {{"map", arenas}});
        const std::weak_ptr<const HostedMap> first = mapOfNewMatch(net, arenas);
        std::set<QByteArray> hashes{first.lock()->listing.hash};
        constexpr std::size_t changes = 10;
        for (std::size_t change = 0; change < changes; ++change) {
            net.runCommand("change-map", {{"match", 1}, {"map", arenas}});
            hashes.insert(net.server.findMatch(1)->map()->listing.hash);
        }
        QCOMPARE(hashes.size(), changes + 1);
        QVERIFY(first.expired());
    }

    void ticksGoOnWhileAMapIsGenerated() {
        Network net(m_drawn);
        net.waitsForWorkers = false;
        bool isAnswered = false;
        net.ownerRpc.call("create-match", {{"map", "generated:race"}},
                          [&](const Result<QJsonObject>& answer) { isAnswered = answer.has_value(); });
        net.runUntil([&] { return net.server.mapGenerator().pending() > 0; });
        net.server.advance(1);
        QVERIFY(!isAnswered);
        QTRY_VERIFY_WITH_TIMEOUT(isAnswered, 60'000);
        QCOMPARE(net.server.findMatch(1)->map()->listing.name, "generated:race");
        VERIFY_CONTAINS(errorOf(net.call(net.ownerRpc, "records", {{"map", "generated:race"}})), "a new map each time");
    }

    void mistakesAreNamed() {
        Network net(m_drawn);
        for (const char* command : {"offer", "create-match", "create-event"}) {
            const auto errorFor = [&](const char* map) {
                return errorOf(net.call(net.ownerRpc, command, {{"name", "Cup"}, {"map", map}}));
            };
            VERIFY_CONTAINS(errorFor("generated:golf"), "no maps are generated for the mode \"golf\". Choose one of");
            VERIFY_CONTAINS(errorFor("generated:"), "no maps are generated");
            VERIFY_CONTAINS(errorFor("generated:race:6"), "no difficulty \"6\"");
            VERIFY_CONTAINS(errorFor("generated:race:04"), "no difficulty \"04\"");
        }
        net.data.write("rotation.yaml", "order: [\"generated:golf\", \"generated:deathmatch\"]\n");
        net.runCommand("reload");
        VERIFY_CONTAINS(net.log, "no maps are generated for the mode \"golf\"");
        QCOMPARE(described(net, "generated:golf")["offered"], false);
        QVERIFY(net.server.matchTable().findMapNamed("generated:deathmatch"));
    }

    void theHostsSettingsApplyToGeneratedMaps() {
        Network net(m_drawn);
        net.runCommand("offer", {{"map", arenas}});
        net.runCommand("set", {{"key", "match.capacity"}, {"value", 3}});
        QCOMPARE(mapOfNewMatch(net, arenas)->defaultContent()->settings.match.capacity, 3);
    }

    void theLevelOfTheDayIsTheOneThatPlayersHaveOffline() {
        Network net(m_drawn);
        net.waitsForWorkers = false;
        net.runCommand("offer", {{"map", "daily"}});
        QVERIFY(net.server.matchTable().findMapNamed("daily"));
        net.waitsForWorkers = true;
        const HostedMapPtr daily = mapOfNewMatch(net, "daily");
        QCOMPARE(mapOfNewMatch(net, "daily"), daily);
        const Map offline = must(generation::dailyMap(generation::utcDateAt(net.server.time())));
        QCOMPARE(daily->file, packForPlay(offline));
        QCOMPARE(daily->course, courseIdOf(*must(buildContent(offline))));
        QVERIFY(net.runCommand("records", {{"map", "daily"}})["records"].isArray());

        net.runCommand("end", {{"match", 1}});
        net.runCommand("end", {{"match", 2}});
        net.server.advance(24 * 3600 * ticksPerSecond);
        QVERIFY(mapOfNewMatch(net, "daily")->course != daily->course);
        net.run(2 * ticksPerSecond);
        QVERIFY(net.server.matchTable().findMapNamed("daily")->course != daily->course);
    }

    void theDateAloneDecidesTheRecipe() {
        QCOMPARE(generation::utcDateAt(1'798'847'999), QDate(2027, 1, 1));
        QCOMPARE(generation::utcDateAt(1'798'848'000), QDate(2027, 1, 2));
        const generation::Recipe saturday{.game = "platformer", .mode = "race", .seed = 20270102, .difficulty = 4};
        QVERIFY(generation::dailyRecipe(QDate(2027, 1, 2)) == saturday);
    }

    void aHostsOwnMapKeepsItsName() {
        Network net(m_drawn);
        net.data.write("maps/daily.fuse.yaml", writeNative(m_drawn));
        net.runCommand("offer", {{"map", "daily"}});
        QCOMPARE(described(net, "daily")["source"], "folder");
        QCOMPARE(mapOfNewMatch(net, "daily")->defaultContent()->source.levels[0].size, GridSize({4, 2}));
    }

    void aRoundHasOneMapForAllItsMatchesWhichOutlastsARestart() {
        const Folder data;
        std::vector<QByteArray> first;
        const auto gather = [](Network& net) {
            for (const char* name : {"Ada", "Bo", "Cy", "Di"})
                net.browse(name);
        };
        {
            Network net(m_drawn, {}, data.path());
            gather(net);
            net.runCommand("create-event", {{"name", "Cup"},
                                            {"map", QJsonArray{arenas, QString(arenas) + ":deathmatch"}},
                                            {"values", QJsonObject{{"size", 2}, {"break", "host"}}}});
            QCOMPARE(net.runCommand("event")["next_map"], "Generated Deathmatch (difficulty 2)");
            first = openRound(net);
            QCOMPARE(first.size(), 2U);
            QCOMPARE(first[0], first[1]);
        }
        Network net(m_drawn, {}, data.path());
        gather(net);
        QCOMPARE(openRound(net), first);
        net.runCommand("end-round");
        net.runUntil([&] { return net.server.director().stage() == protocol::BetweenRounds; });
        const std::vector<QByteArray> second = openRound(net);
        QCOMPARE(second.size(), 2U);
        QCOMPARE(second[0], second[1]);
        QVERIFY(second[0] != first[0]);
    }

    void aRoundThatIsPlayedAgainAfterMidnightKeepsItsLevelOfTheDay() {
        const Folder data;
        Tournament stored;
        stored.name = "Cup";
        stored.courses = {{"daily", "race", "Level of the day", 4, "any"}};
        stored.openRound();
        stored.roundDay = QDate(2026, 3, 2);
        data.write("events/1.yaml", writeTournament(stored));
        Network net(m_drawn, {}, data.path());
        net.browse("Ada");
        openRound(net);
        QCOMPARE(net.server.findMatch(1)->map()->listing.title, "Level of the day 2026-03-02");
    }

    void aKilledServerComesBackWithItsGeneratedMatchAndEvent() {
        const Folder home;
        const QString password = "a long password";
        runProgram(home, "account add Root --data d --role administrator", password);
        const auto admin = [&](const Served& server, const QString& words) {
            return runProgram(home, "admin " + server.address + ' ' + words + " --user Root", password);
        };
        QByteArray event;
        {
            const Served server(home, "--data d");
            QCOMPARE(admin(server, "create-match generated:deathmatch:2").json()["id"].toInt(), 1);
            QCOMPARE(admin(server, "create-event Cup generated:deathmatch sunny-meadow").json()["rounds"].toInt(), 2);
            event = home.read("d/events/1.yaml");
        }
        VERIFY_CONTAINS(event, "seed: ");
        const Served server(home, "--data d");
        QVERIFY(admin(server, "status").json()["matches"][0][u"map"] == arenas);
        QVERIFY(admin(server, "event").json()["maps"][0][u"map"] == "generated:deathmatch");
    }
};

FUSEYARD_SUITE(GeneratedMapsTest);
#include "generated_maps_test.moc"
