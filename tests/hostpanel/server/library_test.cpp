#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/step.h"
#include "hostpanel/server/library/map_checker.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

#include <QJsonArray>

#include <future>

using namespace fuseyard;
using namespace fuseyard::test;

/// How a server reads its maps, prepares them when they are needed, and checks them in the background.
class LibraryTest : public QObject {
    Q_OBJECT

    const Map m_open = platformerMap({"....", "P..F"});
    const Map m_walled = platformerMap({"..#.", "P.#F"});

    static QJsonObject described(Network& net, const QString& name) {
        for (const QJsonValue map : net.runCommand("maps")["maps"].toArray())
            if (map["name"] == name)
                return map.toObject();
        return {};
    }

    static auto hashAfterASecond(const Content& content) {
        World world = createWorld(content, 1, Countdown::Skip);
        for (Tick tick = 0; tick < ticksPerSecond; ++tick)
            step(content, world, {});
        return stateHash(content, world);
    }

private slots:
    void aSmallMapIsListedAndCheckedButPreparedOnlyForAMatch() {
        Network net(m_open);
        Map titled = m_open;
        titled.name = "Short Dash";
        net.data.write("maps/dash.fuse.yaml", writeNative(titled));
        net.runCommand("set", {{"key", "match.capacity"}, {"value", 3}});
        QCOMPARE(described(net, "dash")["checking"], false);
        net.runCommand("records");
        GameClient& ada = net.browse("Ada");
        const protocol::OfferedMap listed = *findNamed(ada.listing().maps, "dash");
        QCOMPARE(listed.title, "Short Dash");
        QCOMPARE(listed.mode, "race");
        const HostedMapPtr map = net.server.matchTable().findMapNamed("dash");
        QVERIFY(!map->contents->isPrepared());

        ada.create({listed.hash, "deathmatch"});
        net.runUntil([&] { return ada.state() == GameClient::State::InLobby; });
        QVERIFY(map->contents->isPrepared());
        QCOMPARE(ada.match().mode, "deathmatch");
        QCOMPARE(net.server.findMatch(ada.match().id)->capacity(), 3);
    }

    void aLargeMapIsPreparedBeforeAnyTickCanAskForIt() {
        QVERIFY(must(makeHostedMap("quest", must(openMap("fuse-quest")).map))->contents->isPrepared());
    }

    void everyModeOfAHostedMapPlaysAsIfItWereBuiltForIt() {
        for (const QString& name : builtin::mapNames()) {
            const Map map = must(openMap(name)).map;
            const HostedMapPtr hosted = must(makeHostedMap(name, map));
            for (const Mode* mode : findGame(map.game)->modes()) {
                const ContentPtr built = must(buildContent(map, {.mode = mode->name}));
                const ContentPtr derived = must(hosted->contentFor(mode->name));
                QVERIFY(derived->mode == built->mode);
                QVERIFY(derived->options == built->options);
                QCOMPARE(derived->firstLevel, built->firstLevel);
                QCOMPARE(hashAfterASecond(*derived), hashAfterASecond(*built));
            }
        }
    }

    void threadsThatAskAtOnceShareOneContentAndOneNavigation() {
        for (int round = 0; round < 20; ++round) {
            const HostedMapPtr map = must(makeHostedMap("dash", m_open));
            const auto ask = [map] {
                return std::pair(must(map->contentFor("deathmatch")), map->contents->botNavigationFor("deathmatch"));
            };
            std::vector<std::future<decltype(ask())>> answers(4);
            for (auto& answer : answers)
                answer = std::async(std::launch::async, ask);
            const auto own = ask();
            for (auto& answer : answers)
                QVERIFY(answer.get() == own);
        }
    }

    void aNavigationThatNoMatchHoldsIsFreed() {
        const HostedMapPtr map = must(makeHostedMap("dash", m_open));
        const std::weak_ptr<NavigationJob> job = map->contents->botNavigationFor("deathmatch");
        QVERIFY(job.expired());
    }

    void theHostLearnsOnceOfEachBrokenMapAndOfNothingElse() {
        Network net(m_open);
        Map unplayable = m_open;
        unplayable.settings = {{"match.seconds", "long"}};
        net.data.write("maps/unplayable.fuse.yaml", writeNative(unplayable));
        net.data.write("maps/walled.fuse.yaml", writeNative(m_walled));
        net.data.write("maps/cut.tmx", "<map");
        for (const char* name : {"door.lua", "stone.PNG", "wall.tileset.yaml", "cave.tsx", "art/hero/run.png"})
            net.data.write(QString("maps/") + name, "not a map");
        net.runCommand("reload");
        net.runCommand("withhold", {{"map", "sunny-meadow"}});
        net.runCommand("reload");

        QCOMPARE(net.log.count("has an error"), 3);
        VERIFY_CONTAINS(net.log, "\"walled\" has an error");
        VERIFY_CONTAINS(described(net, "walled")["problems"][0][u"message"].toString(), "Goal is out of");
        QCOMPARE(described(net, "unplayable")["offered"], false);
        QCOMPARE(described(net, "cut")["offered"], false);
        for (const char* name : {"door", "stone", "wall.tileset", "cave", "art"})
            QVERIFY2(described(net, name).isEmpty(), name);
    }

    void theCheckOfAMapThatWasReplacedMeanwhileIsDropped() {
        std::vector<LibraryMap> checked;
        MapChecker checker([&](const LibraryMap& map) { checked.push_back(map); });
        std::vector before{makeLibraryMap("dash", LibraryMap::Folder, OpenedMap{m_walled}, {})};
        const std::vector scanned{makeLibraryMap("dash", LibraryMap::Folder, OpenedMap{m_open}, {})};
        checker.follow(before);
        std::vector after = scanned;
        checker.follow(after);
        QVERIFY(after[0].awaitsValidation);
        QTRY_VERIFY_WITH_TIMEOUT(!checker.busy(), 60'000);
        QCOMPARE(checked.size(), 1U);
        QVERIFY(!checked[0].hasErrors());

        after = scanned;
        checker.follow(after);
        QVERIFY(!after[0].awaitsValidation);
        QVERIFY(!checker.busy());
    }
};

FUSEYARD_SUITE(LibraryTest);
#include "library_test.moc"
