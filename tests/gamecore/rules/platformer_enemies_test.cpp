#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/boss.h"
#include "gamecore/games/platformer/rules/enemy_shots.h"
#include "tests/support/drawn_game.h"

#include <set>

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Tests the enemies' behaviours, alone and combined.
class PlatformerEnemiesTest : public QObject {
    Q_OBJECT

    static Map room(std::string_view floor) {
        const std::string air(floor.size(), '.');
        std::vector<std::string_view> rows(9, air);
        rows.push_back(floor);
        return platformerMap(rows);
    }

    static int health(DrawnGame& game) { return game.player().get<Health>().current; }
    static int& enemyHealth(DrawnGame& game) { return game.first<Enemy>().get<Health>().current; }
    static const Boss& bossOf(DrawnGame& game) { return game.first<Boss>().get<Boss>(); }

    /// Returns the attacks that the boss announces in that time.
    static std::set<BossAttack> attacksWithin(DrawnGame& game, Tick ticks) {
        std::set<BossAttack> attacks;
        for (Tick tick = 0; tick < ticks; ++tick)
            if (bossOf(game.run(1)).state == BossState::WindingUp)
                attacks.insert(bossOf(game).attack);
        return attacks;
    }

private slots:

    void aFlyerStaysNearItsHomeInTheAir() {
        const std::string air(30, '.');
        DrawnGame game(platformerMap({air, air, air.substr(8) + "f.......", air, air, air, "P" + air.substr(1)}));
        const Body home = game.first<Flying>().body();
        Fixed furthest;
        for (Tick tick = 0; tick < 900; ++tick) {
            const Body& body = game.run(1).first<Flying>().body();
            QVERIFY((body.y - home.y).abs() <= 17_u);
            furthest = std::max(furthest, (body.x - home.x).abs());
        }
        QVERIFY(furthest > 90_u);
        QVERIFY(furthest < 110_u);
    }

    void aFlyerSwoopsAtAHero() {
        DrawnGame game(platformerMap({".....f..", "........", "........", "P......."}));
        QVERIFY(game.runUntil([&] { return health(game) == 85; }, {}, 200) > 0);
    }

    void aHopperMovesOnlyInHopsAndNeverOffItsLedge() {
        Map map =
            platformerMap({"..............", "..............", "..............", "P......h......", "#....#####...."});
        map.levels[0].settings["bottomless"] = "true";
        DrawnGame game(map);
        std::set<int> columns;
        for (Tick tick = 0; tick < 1200; ++tick) {
            const Body before = game.first<Hopping>().body();
            const Body& after = game.run(1).first<Hopping>().body();
            if (before.grounded && after.grounded)
                QCOMPARE(after.x, before.x);
            columns.insert(cellIndex(after.x));
        }
        QVERIFY(columns.size() > 2);
        QCOMPARE(enemyHealth(game), 80);
    }

    void aShooterWarnsBeforeItFires() {
        DrawnGame game(room("P.......S."));
        QVERIFY(game.runUntil([&] { return game.countEvents(EventKind::Warning) == 1; }) > 0);
        QCOMPARE(game.runUntil([&] { return !game.all<EnemyShot>().empty(); }), shotWarningTicks);
        QCOMPARE(health(game.run(80)), 85);
    }

    void aShooterDoesNotSeeThroughWalls() {
        DrawnGame game(platformerMap({"....#.....", "P...#...S."}));
        QCOMPARE(game.run(300).countEvents(EventKind::Warning), 0);
    }

    void aKnightIsHurtOnlyFromBehind() {
        const PlayOptions standing{.settings = {{"knight.patrol", "0"}}};
        DrawnGame behind(room("P.......N."), standing);
        QCOMPARE(enemyHealth(behind.run(1, "shoot").run(30)), 40);
        DrawnGame inFront(room(".N.......P"), standing);
        QCOMPARE(enemyHealth(inFront.run(1, "left").run(100, "shoot")), 80);
        QVERIFY(inFront.countEvents(EventKind::Deflect) > 0);
    }

    void aKnightTurnsOnlyAfterItsDelay() {
        DrawnGame game(room("P..N......"));
        const Tick ticks = game.runUntil([&] { return game.first<Shielded>().body().facing == Direction::Left; });
        QVERIFY(ticks >= 70);
        QVERIFY(ticks < 75);
    }

    void behavioursCombineAndEnemiesCanBeResized() {
        Map map = platformerMap({"..........", "........N.", "..........", "..........", "P........."});
        Object& knight = objectOf(map, "knight");
        knight.properties = {{"behaviours", "flying, shooting"}, {"swoop-range", "0"}, {"shot-damage", "7"}};
        knight.width = 45;
        knight.height = 66;
        DrawnGame game(map);
        QVERIFY(game.content->warnings.empty());
        QVERIFY(!game.first<Enemy>().has<Shielded>());
        QCOMPARE(game.first<Enemy>().body().height, 66_u);
        QVERIFY(game.runUntil([&] { return health(game) == 93; }, {}, 400) > 0);
        QVERIFY(!game.first<Enemy>().body().grounded);
    }

    void anUnknownBehaviourIsReported() {
        Map map = room("P.......H.");
        objectOf(map, "mad-hatter").properties["behaviours"] = "flyng";
        const DrawnGame game(map);
        QCOMPARE(game.content->warnings.size(), 1);
        VERIFY_CONTAINS(game.content->warnings[0].cause, "flying, hopping");
    }

    void aBossSleepsAndIsSafeUntilAHeroComesNear() {
        DrawnGame game(room("P........................Z.........."));
        QCOMPARE(enemyHealth(game.run(120, "shoot")), 2400);
        QVERIFY(!findFightingBoss(game.world, 0));
        QVERIFY(findFightingBoss(game.run(80, "right").world, 0));
    }

    void aBossAnnouncesEveryAttack() {
        DrawnGame game(room("P........Z.........."));
        game.command(1, CheatCommand{Cheat::Invincible});
        int attacks = 0;
        Tick warned = 0;
        for (Tick tick = 0; tick < 1500; ++tick) {
            const BossState before = bossOf(game).state;
            const BossState after = bossOf(game.run(1)).state;
            if (after == BossState::Attacking && before != after) {
                QCOMPARE(warned, 54);
                ++attacks;
            }
            warned = after == BossState::WindingUp ? warned + 1 : 0;
        }
        QVERIFY(attacks >= 4);
    }

    void aBossGainsAnAttackInItsSecondPhase() {
        DrawnGame game(room("P........Z.........."));
        game.command(1, CheatCommand{Cheat::Invincible});
        QCOMPARE(attacksWithin(game, 1200).size(), 2);
        enemyHealth(game) = 1500;
        QCOMPARE(attacksWithin(game, 1200).size(), 3);
        QCOMPARE(bossOf(game).phase, 1);
        QCOMPARE(game.countEvents(EventKind::Roar), 2);
    }

    void aBossesDefeatOpensItsGateForGood() {
        Map map = room("P........Z.........A");
        objectOf(map, "boss").properties = {{"gate", objectOf(map, "gate").id}, {"health", "80"}};
        DrawnGame game(map);
        QVERIFY(game.runUntil([&] { return enemyHealth(game) == 0; }, "shoot") > 0);
        QCOMPARE(enemyHealth(game.run(1000)), 0);
        QVERIFY(game.all<Solid>().empty());
        DrawnGame peaceful(map, {.peaceful = true});
        QVERIFY(peaceful.all<Solid>().empty());
    }
};

FUSEYARD_SUITE(PlatformerEnemiesTest);
#include "platformer_enemies_test.moc"
