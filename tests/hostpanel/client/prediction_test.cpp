#include "gamecore/base/indexing.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/game.h"
#include "tests/support/drawn_game.h"
#include "tests/support/network.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Through a relay with a round trip of 150 ms on average, from 100 to 200.
class PredictionTest : public QObject {
    Q_OBJECT

    static const Entity& shownOf(const GameClient& link) { return *link.replica()->world().findPlayer(link.player()); }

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
        GameClient& link = net.browse("Ada");
        net.play({&link});
        net.run(120);
        const Fixed start = shownOf(link).body().x;
        net.held[&link] = actionsOf(platformer ? "right shoot jump" : "right bomb");
        net.run(1);
        QVERIFY(shownOf(link).body().vx > 0_u);
        QVERIFY(net.world().findPlayer(1)->body().x == start);
        QCOMPARE(link.replica()->world().entities.size(), net.world().entities.size() + 1);
        for (int tick = 0; tick < 40; ++tick) {
            const Fixed before = shownOf(link).body().x;
            net.run(1);
            QVERIFY(shownOf(link).body().x > before);
        }
        net.held[&link] = Actions::None;
        net.run(60);
        QVERIFY(shownOf(link).body() == net.world().findPlayer(1)->body());
        QCOMPARE(std::ranges::count(net.shown[&link], platformer ? EventKind::Jump : EventKind::BombLaid, &Event::kind),
                 1);
    }

    void forTenMinutesNobodyTeleportsAndEveryClientEndsWithTheServersState() {
        constexpr Tick tenMinutes = 600 * ticksPerSecond;
        Map map = must(openMap("sunny-meadow")).map;
        map.settings["match.seconds"] = "600";
        Network net(map);
        net.delay(3, 6);
        const std::array links{&net.browse("Ada"), &net.browse("Bo"), &net.browse("Cy")};
        net.play({links[0], links[1], links[2]});
        net.run(60);
        std::vector<RandomPlayer> players;
        for (std::uint32_t seed = 1; seed <= links.size(); ++seed)
            players.emplace_back(*findGame("platformer"), seed);

        std::map<std::pair<const GameClient*, EntityId>, Sighting> seen;
        Fixed longestStride;
        net.runUntil(
            [&] {
                for (int index = 0; index < countOf(links); ++index) {
                    const GameClient* link = at(links, index);
                    net.held[link] = without(at(players, index).next(), only(Action::Pause));
                    const Frame frame = link->replica()->frame();
                    for (const Entity& entity : frame.later.entities) {
                        if (!entity.has<Player>())
                            continue;
                        const Sighting now{frame.cornerOf(entity) + Vec{0_u, entity.body().height},
                                           entity.get<Health>().current == 0};
                        const Sighting before =
                            std::exchange(seen.try_emplace({link, entity.id}, now).first->second, now);
                        // One who has just respawned is drawn there from the first frame of that snapshot on.
                        const Entity* earlier = frame.earlier.find(entity.id);
                        if (!before.out && !now.out &&
                            (frame.isAhead(entity.id) || (earlier && earlier->get<Health>().current > 0)))
                            longestStride = std::max({longestStride, (now.feet.x - before.feet.x).abs(),
                                                      (now.feet.y - before.feet.y).abs()});
                    }
                }
                return net.world().match.status == Status::Finished;
            },
            tenMinutes);
        QVERIFY2(longestStride < tileLength, qPrintable(QString::number(longestStride.toDouble())));

        net.run(30);
        const World blank = blankWorld(*links[0]->content());
        for (const GameClient* link : links)
            QCOMPARE(writeSnapshot(blank, link->world(), {}), writeSnapshot(blank, net.world(), {}));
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
            QVERIFY2(place() - before >= 3_u && place() - before <= 5.5_u,
                     qPrintable(QString::number((place() - before).toDouble())));
        }
    }
};

FUSEYARD_SUITE(PredictionTest);
#include "prediction_test.moc"
