#include "gamecore/base/indexing.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/games/platformer/components.h"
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

    /// A level with one part, what the player holds for how many ticks, and how to tell that the part has acted.
    struct PartTrial {
        Map map;
        std::vector<std::pair<Tick, QString>> moves;
        std::function<bool(const Entity& hero)> hasActed;
    };

    /// A level with the row on its floor, and four empty rows above it.
    static Map corridor(const std::string& row, const std::string& floor = std::string(16, '#')) {
        const std::string air(row.size(), '.');
        return platformerMap({air, air, air, air, row, floor});
    }

    static Map linked(Map map, const QString& from, const QString& property, const QString& to, int index = 0) {
        const QString id = objectOf(map, to, index).id;
        objectOf(map, from).properties[property] = id;
        return map;
    }

    static std::map<QString, PartTrial> partTrials() {
        using platformer::Hero;
        const auto isPast = [](int column) {
            return [column](const Entity& hero) { return hero.body().x > tileLength * column; };
        };
        const auto has = [](bool Hero::* flag) {
            return [flag](const Entity& hero) { return hero.get<Hero>().*flag; };
        };
        const auto isBelowFloor = [](const Entity& hero) { return hero.body().y > tileLength * 3; };
        const auto slides = [](const Entity& hero) {
            return hero.get<Player>().held == Actions::None && hero.body().x > tileLength * 7;
        };
        const auto keepsSpeed = [](const Entity& hero) { return hero.get<Hero>().drift != 0_u; };
        const auto jumpsOffWall = [](const Entity& hero) { return hero.get<Hero>().steersAgainAt != 0; };
        return {
            {"ladder",
             {platformerMap({"....", "....", ".|..", ".|..", ".|..", "P|.."}),
              {{8, "right"}, {30, "up"}, {10, "down"}, {20, "jump right"}},
              has(&Hero::climbing)}},
            {"water",
             {platformerMap({"........", "........", "..~~~~~~", "..~~~~~~", "P.~~~~~~"}),
              {{30, "right"}, {10, "jump"}, {30, "up right"}, {20, "down left"}},
              has(&Hero::swimming)}},
            {"ice",
             {corridor("P...............", std::string(16, '_')), {{80, "right"}, {40, ""}, {40, "left"}}, slides}},
            {"conveyor",
             {corridor("P...............", "##>>>>>>>>>>>###"), {{20, "right"}, {90, ""}, {30, "jump"}}, isPast(7)}},
            {"double jump",
             {corridor("P.J............."),
              {{25, "right"}, {15, "jump"}, {4, ""}, {30, "jump"}},
              has(&Hero::usedAirJump)}},
            {"wall jump",
             {platformerMap({"....#", "....#", "....#", "....#", "....#", "P.W.#"}),
              {{30, "right"}, {20, "right jump"}, {10, "right"}, {20, "jump"}},
              jumpsOffWall}},
            {"platform jump",
             {platformerMap(
                  {"............", "............", "............", "............", "..P.........", "..M........."}),
              {{10, ""}, {20, "jump"}, {40, ""}},
              keepsSpeed}},
            {"crate", {corridor("P.C............."), {{120, "right"}}, has(&Hero::pushing)}},
            {"key and lock", {corridor("P.y..L.........."), {{90, "right"}}, isPast(7)}},
            {"switch and gate",
             {linked(corridor("P.w..A.........."), "switch", "switch.gate", "gate"), {{90, "right"}}, isPast(7)}},
            {"plate", {linked(corridor("P..pA..........."), "plate", "gate", "gate"), {{90, "right"}}, isPast(7)}},
            {"on/off block", {corridor("P.w..O.........."), {{90, "right"}}, isPast(7)}},
            {"teleporter",
             {linked(corridor("P.T........T...."), "teleporter", "teleporter.target", "teleporter", 1),
              {{40, "right"}},
              isPast(10)}},
            {"crumbling platform",
             {platformerMap({"......", "P.....", "#uuu##", "......", "......", "......"}),
              {{16, "right"}, {120, ""}},
              isBelowFloor}},
            {"door",
             {linked(corridor("PD..........D..."), "door", "target", "door", 1),
              {{8, "right"}, {15, ""}, {5, "up"}, {10, "left"}},
              isPast(10)}},
        };
    }

private slots:
    void eachPartIsPredictedWithoutACorrection_data() {
        QTest::addColumn<QString>("part");
        for (const auto& [part, trial] : partTrials())
            QTest::newRow(qPrintable(part)) << part;
    }
    /// The delay is steady, because a late input makes the server repeat one, which no client can foresee.
    void eachPartIsPredictedWithoutACorrection() {
        QFETCH(QString, part);
        PartTrial trial = partTrials().at(part);
        trial.map.mode = "adventure";
        Network net(trial.map);
        net.delay(6, 6);
        GameClient& client = net.browse("Ada");
        net.play({&client});
        net.run(60);

        std::map<Tick, Box> predicted;
        int compared = 0;
        bool hasActed = false;
        trial.moves.emplace_back(30, "");
        for (const auto& [ticks, actions] : trial.moves) {
            net.held[&client] = actionsOf(actions);
            for (Tick tick = 0; tick < ticks; ++tick) {
                net.run(1);
                predicted[client.replica()->frame().predictedTick] = shownOf(client).body().box();
                const Entity& hero = *net.world().findPlayer(1);
                hasActed |= trial.hasActed(hero);
                if (!predicted.contains(net.world().tick))
                    continue;
                ++compared;
                QCOMPARE(predicted[net.world().tick].x, hero.body().x);
                QCOMPARE(predicted[net.world().tick].y, hero.body().y);
            }
        }
        QVERIFY(hasActed);
        QVERIFY(compared > 50);
        QVERIFY(client.replica()->frame().predictedTick >= net.world().tick + 6);
    }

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
