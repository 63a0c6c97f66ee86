#include "gamecore/base/indexing.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/game.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Tests prediction and the jitter buffer through a relay whose round trip varies from 100 to 200 ms.
class PredictionTest : public QObject {
    Q_OBJECT

    static const Entity& shownOf(const GameClient& client) {
        return *client.replica()->world().findPlayer(client.player());
    }

    /// Where a client has drawn a player in one frame.
    struct Sighting {
        Vec feet;
        bool out = false;
    };

private slots:
    void aKeyShowsInTheNextFrameAndTheServerAgrees_data() {
        QTest::addColumn<bool>("platformer");
        QTest::newRow("platformer") << true;
        QTest::newRow("bombeirb") << false;
    }
    void aKeyShowsInTheNextFrameAndTheServerAgrees() {
        QFETCH(bool, platformer);
        Network net(
            platformer ? platformerMap({"................", "................", "................", "P..............."})
                       : bombeirbMap({{"P.c........Q"}}));
        net.delay(3, 6);
        GameClient& client = net.browse("Ada");
        net.play({&client});
        net.run(120);
        const Fixed start = shownOf(client).body().x;
        net.held[&client] = actionsOf(platformer ? "right shoot jump" : "right bomb");
        net.run(1);
        QVERIFY(shownOf(client).body().vx > 0_u);
        QVERIFY(net.world().findPlayer(1)->body().x == start);
        QCOMPARE(client.replica()->world().entities.size(), net.world().entities.size() + 1);
        for (int tick = 0; tick < 40; ++tick) {
            const Fixed before = shownOf(client).body().x;
            net.run(1);
            QVERIFY(shownOf(client).body().x > before);
        }
        net.held[&client] = Actions::None;
        net.run(60);
        QVERIFY(shownOf(client).body() == net.world().findPlayer(1)->body());
        QCOMPARE(
            std::ranges::count(net.shown[&client], platformer ? EventKind::Jump : EventKind::BombLaid, &Event::kind),
            1);
    }

    void forTenMinutesNobodyTeleportsAndEveryClientEndsWithTheServersState() {
        constexpr Tick tenMinutes = 600 * ticksPerSecond;
        Map map = must(openMap("sunny-meadow")).map;
        map.settings["match.seconds"] = "600";
        Network net(map);
        net.delay(3, 6);
        const std::array clients{&net.browse("Ada"), &net.browse("Bo"), &net.browse("Cy")};
        net.play({clients[0], clients[1], clients[2]});
        net.run(60);
        std::vector<RandomPlayer> players;
        for (std::uint32_t seed = 1; seed <= clients.size(); ++seed)
            players.emplace_back(*findGame("platformer"), seed);

        std::map<std::pair<const GameClient*, EntityId>, Sighting> seen;
        Fixed longestStride;
        net.runUntil(
            [&] {
                for (int index = 0; index < countOf(clients); ++index) {
                    const GameClient* client = at(clients, index);
                    net.held[client] = without(at(players, index).next(), only(Action::Pause));
                    const Frame frame = client->replica()->frame();
                    for (const Entity& entity : frame.later.entities) {
                        if (!entity.has<Player>())
                            continue;
                        const Sighting now{frame.cornerOf(entity) + Vec{0_u, entity.body().height},
                                           entity.get<Health>().current == 0};
                        Sighting& last = seen.try_emplace({client, entity.id}, now).first->second;
                        const Sighting before = last;
                        last = now;
                        // A player who has just respawned is drawn there from the first frame of that snapshot on.
                        const Entity* earlier = frame.earlier.find(entity.id);
                        if (!before.out && !now.out &&
                            (frame.isPredicted(entity.id) || (earlier && earlier->get<Health>().current > 0)))
                            longestStride = std::max({longestStride, (now.feet.x - before.feet.x).abs(),
                                                      (now.feet.y - before.feet.y).abs()});
                    }
                }
                return net.world().match.status == Status::Finished;
            },
            tenMinutes);
        QVERIFY2(longestStride < tileLength, qPrintable(QString::number(longestStride.toDouble())));

        net.run(30);
        const World blank = blankWorld(*clients[0]->content());
        for (const GameClient* client : clients)
            QCOMPARE(writeSnapshot(blank, client->world(), {}), writeSnapshot(blank, net.world(), {}));
        QCOMPARE(net.world().tick, tenMinutes);
    }

    void othersMoveSmoothlyAtTenSnapshotsASecond() {
        ServerConfig config;
        config.snapshotsPerSecond = 10;
        const std::string row = "P" + std::string(60, '.');
        Network net(platformerMap({row, row}), config);
        GameClient& runner = net.browse("Ada");
        net.delay(3, 6);
        GameClient& watcher = net.browse("Bo");
        net.play({&runner, &watcher});
        net.held[&runner] = actionsOf("right");
        net.run(180);
        const auto place = [&] {
            return watcher.replica()->frame().cornerOf(*watcher.replica()->world().findPlayer(1)).x;
        };
        for (int tick = 0; tick < 180; ++tick) {
            const Fixed before = place();
            net.run(1);
            const Fixed stride = place() - before;
            QVERIFY2(stride >= 3_u, qPrintable(QString::number(stride.toDouble())));
            QVERIFY2(stride <= 5.5_u, qPrintable(QString::number(stride.toDouble())));
        }
    }
};

FUSEYARD_SUITE(PredictionTest);
#include "prediction_test.moc"
