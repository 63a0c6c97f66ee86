#include "gamecore/formats/first_release.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/replay/first_release_view.h"
#include "gamecore/replay/snapshot.h"
#include "tests/support/network.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// A client of release 1.0 is served on all that it can show, and is told to upgrade on anything else.
class FirstReleaseClientsTest : public QObject {
    Q_OBJECT

    static constexpr auto advice = "needs a newer Fuseyard than yours";

    static Map mapWithALadder() { return platformerMap({"P.|..P", "######"}); }

    /// Connects with the very Hello that the real program sent.
    static RawClient& connectOldClient(Network& net) {
        const QByteArray stream = must(readFile(dataPath("format-1/client.stream")));
        RawClient& client = net.raw();
        client.channel.sendFrame(stream.left(1 + stream.at(0)));
        net.runUntil([&] { return !client.all<protocol::Listing>().empty(); });
        return client;
    }

    static void ask(Network& net, RawClient& client, const protocol::Message& message) {
        client.channel.send(message);
        net.run(4);
    }

    static void playAlone(Network& net, RawClient& client) {
        ask(net, client, protocol::Create{.map = net.hostedMap->listing.hash});
        ask(net, client, protocol::Choose{.character = {}, .ready = true});
        ask(net, client, protocol::Start{});
    }

    static protocol::MatchId matchOf(const RawClient& client) { return client.all<protocol::Entered>().at(0).match.id; }

    static void verifyDismissed(const RawClient& client) {
        QCOMPARE(client.all<protocol::Entered>().size(), 1U);
        QCOMPARE(client.all<protocol::Dismissed>().size(), 1U);
        VERIFY_CONTAINS(client.all<protocol::Dismissed>().at(0).reason, advice);
        QCOMPARE(client.ending(), "");
    }

private slots:
    void itCannotCreateJoinOrWatchAMatchOnANewerMap() {
        Network net(mapWithALadder());
        RawClient& old = connectOldClient(net);
        ask(net, old, protocol::Create{.map = net.hostedMap->listing.hash});
        QVERIFY(net.server.status().matches.empty());
        RawClient& current = net.raw("Bob");
        ask(net, current, protocol::Create{.map = net.hostedMap->listing.hash});
        ask(net, old, protocol::Join{.match = matchOf(current)});
        ask(net, old, protocol::Join{.match = matchOf(current), .spectate = true});
        QCOMPARE(old.all<protocol::Refusal>().size(), 3U);
        for (const protocol::Refusal& refusal : old.all<protocol::Refusal>())
            VERIFY_CONTAINS(refusal.reason, advice);
        QVERIFY(old.all<protocol::Entered>().empty());
    }

    void aNewerModeIsRefusedOnAnOldMap() {
        Network net(platformerMap({"P...F", "#####"}));
        RawClient& old = connectOldClient(net);
        ask(net, old, protocol::Create{.map = net.hostedMap->listing.hash, .mode = "adventure"});
        VERIFY_CONTAINS(old.all<protocol::Refusal>().at(0).reason, advice);
        ask(net, old, protocol::Create{.map = net.hostedMap->listing.hash, .mode = "race"});
        QCOMPARE(old.all<protocol::Entered>().size(), 1U);
    }

    void itIsSentAwayWhenTheHostChangesToANewerMap() {
        Network net(roomMap());
        RawClient& old = connectOldClient(net);
        playAlone(net, old);
        RawClient& current = net.raw("Bob");
        ask(net, current, protocol::Join{.match = matchOf(old)});
        const HostedMapPtr newer = must(makeHostedMap("newer", mapWithALadder()));
        net.server.findMatch(matchOf(old))->changeMap({newer, newer->defaultContent()});
        net.run(4);
        verifyDismissed(old);
        QCOMPARE(current.all<protocol::Entered>().size(), 2U);
        QCOMPARE(current.all<protocol::Lobby>().back().match.members.size(), 1U);
    }

    void aWatcherIsSentAwayWhenAVoteChoosesANewerMap() {
        Network net(
            withScript(roomMap(), "function S:init() self:after(40, 'stop') end function S:stop() game.finish() end"));
        net.server.setRotation({net.hostedMap, must(makeHostedMap("newer", mapWithALadder()))});
        RawClient& current = net.raw("Bob");
        RawClient& old = connectOldClient(net);
        playAlone(net, current);
        ask(net, old, protocol::Join{.match = matchOf(current), .spectate = true});
        net.runUntil([&] { return !current.all<protocol::Finish>().empty(); });
        ask(net, current, protocol::Vote{2});
        verifyDismissed(old);
        QCOMPARE(current.all<protocol::Entered>().back().match.map.name, "newer");
    }

    void itIsSentAwayWhenAScriptSpawnsANewerPrefab() {
        Network net(withScript(roomMap(), "function S:init() self:after(30, 'make') end "
                                          "function S:make() game.spawn('cra' .. 'te', 200, 100) end"));
        RawClient& old = connectOldClient(net);
        playAlone(net, old);
        QVERIFY(old.all<protocol::Dismissed>().empty());
        net.run(40);
        verifyDismissed(old);
    }

    void mechanismsReachItAsArtAndSounds() {
        const Map map = must(openMap(dataPath("release-1.0/gadgets.fuse.yaml"))).map;
        Network net(map);
        RawClient& old = connectOldClient(net);
        playAlone(net, old);
        net.run(400);
        World world = blankWorld(*must(buildContent(map)));
        QStringList sounds;
        for (const protocol::State& state : old.all<protocol::State>()) {
            const Events events = applySnapshot(world, state.snapshot).value_or(Events());
            for (const Event& event : events)
                if (event.kind == EventKind::Sound)
                    sounds << world.presentation->assetName(event.prefab);
        }
        QCOMPARE(sounds.join(u' '), "crumble switch gate");
        QStringList shown;
        for (const Entity& entity : world.entities)
            if (const auto* appearance = entity.tryGet<Appearance>())
                shown << (appearance->hidden ? "hidden" : world.presentation->assetName(appearance->art));
        QCOMPARE(shown, (QStringList{"hidden", "props/switch-on", "props/gate-open", "props/gate-open"}));
        for (const Archetype& archetype : *world.catalogue)
            if (!first_release::hasPrefab("platformer", archetype.name))
                QVERIFY2(archetype.entity.components().stored().empty(), qPrintable(archetype.name));
    }

    void itIsNotSentAHostsSettingsThatItWouldRefuse() {
        Network net(roomMap());
        const Properties settings{{"platformer.lives", "3"}, {"crate.push-speed", "2"}, {"coin.amount", "5"}};
        net.server.setRotation({must(makeHostedMap("drawn", roomMap(), {.settings = settings}))});
        RawClient& old = connectOldClient(net);
        ask(net, old, protocol::Create{.map = old.all<protocol::Listing>().back().maps.at(0).hash});
        const std::vector<protocol::Setting> sent = old.all<protocol::Entered>().at(0).settings;
        QCOMPARE(sent.size(), 1U);
        QCOMPARE(sent[0].key, "coin.amount");
    }

    void everyMapOfThatReleaseCanStillBePlayed() {
        QStringList paths{"lantern-cellar", "royal-hill", "sunny-meadow", "crypt-gates", "crate-garden"};
        for (const char* name : {"gadgets", "keeper", "names", "dense"})
            paths << dataPath(QString("release-1.0/") + name + nativeSuffix);
        for (const QString& path : std::as_const(paths))
            QVERIFY2(firstReleaseCanPlay(*must(buildContent(must(openMap(path)).map))), qPrintable(path));
    }

    void scriptsThatNameNewerPartsNeedANewerClient() {
        const auto canPlay = [](const QByteArray& code) {
            return firstReleaseCanPlay(
                *must(buildContent(withScript(roomMap(), "function S:init() " + code + " end"))));
        };
        QVERIFY(canPlay("game.spawn('gate', 0, 0):add('crumble') print('key', 'door')"));
        QVERIFY(!canPlay("game.spawn('key', 0, 0)"));
        QVERIFY(!canPlay("game.spawn('thing', 0, 0):add('hazard')"));
        QVERIFY(!canPlay("level.setTile(0, 0, 'meadow/lava')"));
        QVERIFY(!canPlay("game.players()[1]:setSprite('platformer/boss/idle')"));
    }

    void aFrontLayerNeedsANewerClient() {
        Map map = roomMap();
        map.levels[0].layers[0].front = true;
        QVERIFY(!firstReleaseCanPlay(*must(buildContent(map))));
    }
};

FUSEYARD_SUITE(FirstReleaseClientsTest);
#include "first_release_clients_test.moc"
