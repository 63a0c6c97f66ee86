#include "gamecore/games/platformer/components.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Tests the platformer's weapons, specials, enemies and items.
class PlatformerCombatTest : public QObject {
    Q_OBJECT

    static DrawnGame duel(const QString& character = {}) {
        return DrawnGame(platformerMap({"..............", "..............", "P...P........."}), {}, {character, ""});
    }
    static int& health(Entity& entity) { return entity.get<Health>().current; }
    static void takeWeapon(DrawnGame& game, int weapon) {
        for (int press = 0; press < weapon; ++press)
            game.run(1, "weapon").run(1);
    }
    static void takeItem(DrawnGame& game) {
        game.runUntil([&] { return game.countEvents(EventKind::Pickup) > 0; }, "right");
    }

private slots:
    void eachWeaponHasItsNumbers_data() {
        QTest::addColumn<int>("weapon");
        QTest::addColumn<int>("damage");
        QTest::addColumn<int>("speed");
        QTest::addColumn<int>("pause");
        QTest::addColumn<int>("start");
        QTest::addColumn<int>("most");
        QTest::newRow("0") << 0 << 40 << 20 << 20 << 0 << 0;
        QTest::newRow("1") << 1 << 20 << 10 << 10 << 50 << 100;
        QTest::newRow("2") << 2 << 80 << 40 << 60 << 5 << 15;
        QTest::newRow("3") << 3 << 60 << 10 << 10 << 10 << 30;
    }
    void eachWeaponHasItsNumbers() {
        QFETCH(int, weapon);
        QFETCH(int, speed);
        DrawnGame game = duel();
        takeWeapon(game, weapon);
        const auto ammo = [&] { return weapon == 0 ? 0 : game.player().get<Hero>().ammo(weapon); };
        QTEST(ammo(), "start");
        QCOMPARE(game.run(1, "shoot").first<Bullet>().body().vx, Fixed::units(speed));
        QTEST(100 - health(game.run(30).player(2)), "damage");

        game.run(60).run(1, "shoot");
        game.events.clear();
        QTEST(game.runUntil([&] { return game.countEvents(EventKind::Shoot) > 0; }, "shoot"), "pause");
        game.command(1, CheatCommand{Cheat::FullAmmunition});
        QTEST(ammo(), "most");
    }

    void anEmptyWeaponGivesWayToTheEndlessOne() {
        DrawnGame game(platformerMap({"....", "P..."}));
        takeWeapon(game, 2);
        game.run(301, "shoot");
        QCOMPARE(game.player().get<Hero>().ammo2, 0);
        QCOMPARE(game.player().get<Hero>().weapon, 0);
        takeWeapon(game, 2);
        QCOMPARE(game.player().get<Hero>().weapon, 3);
    }

    void lookingUpAimsUp() {
        const Body bullet = duel().run(1, "up shoot").first<Bullet>().body();
        QCOMPARE(bullet.vx, 0_u);
        QCOMPARE(bullet.vy, -20_u);
    }

    void aBulletSparesItsOwnerAndKnocksTheTargetBack() {
        DrawnGame game = duel();
        const Fixed before = game.body(2).x;
        game.run(1, "shoot").run(40);
        QCOMPARE(health(game.player(1)), 100);
        QVERIFY(game.body(2).x > before + 16_u);
    }

    void aWallStopsTheFastestBullet() {
        DrawnGame game(platformerMap({"..#..", "P.#P."}), {}, {"", ""});
        takeWeapon(game, 2);
        QCOMPARE(health(game.run(1, "shoot").run(10).player(2)), 100);
        QCOMPARE(game.countEvents(EventKind::Impact), 1);
    }

    void aHitScoresOneAndKillingAPlayerFifteenMore() {
        DrawnGame game = duel();
        QCOMPARE(game.run(1, "shoot").run(40).seat().points, 1);
        QCOMPARE(game.run(1, "shoot").run(40).run(1, "shoot").run(40).seat().points, 18);
    }

    void aDeadHeroRespawnsAfter250TicksWithItsPoints() {
        DrawnGame game = duel();
        game.seat(2).points = 7;
        game.command(1, CheatCommand{Cheat::KillAll});
        QCOMPARE(game.runUntil([&] { return !game.seat(2).out; }), 250);
        QCOMPARE(health(game.player(2)), 100);
        QCOMPARE(game.seat(2).points, 7);
    }

    void aDeadHeroRespawnsAtAFreeSpawnPoint() {
        for (std::uint32_t seed = 1; seed < 6; ++seed) {
            DrawnGame game(platformerMap({"..........", "P........P"}), {}, {"", ""}, seed);
            game.command(1, CheatCommand{Cheat::KillAll});
            QCOMPARE(game.run(250, "right").body(2).x, 4_u);
        }
    }

    void withNoFreeSpawnPointTheLeastCrowdedIsTaken() {
        DrawnGame game(platformerMap({"..........", "P........P"}), {}, {"", "", "", ""});
        QCOMPARE(game.body(3).x, game.body(1).x);
        QCOMPARE(game.body(4).x, game.body(2).x);
    }

    void theSpecialsAreAnUppercutALongKickAndAShortFlyingKick() {
        const auto travel = [](const QString& character) {
            DrawnGame game(platformerMap({"............", "............", "............", "............",
                                          "............", "P..........."}),
                           {}, {character});
            const Body start = game.body();
            game.run(1, "special").runUntil([&] { return game.world.tick + 1 >= game.player().get<Special>().endsAt; });
            return Vec{game.body().x - start.x, start.y - game.body().y};
        };
        QCOMPARE(travel("jazz"), (Vec{30_u, 115_u}));
        QCOMPARE(travel("spaz"), (Vec{240_u, 0_u}));
        QCOMPARE(travel("lori"), (Vec{126_u, 17.5_u}));
    }

    void aSpecialHurtsOnceOnContact() { QCOMPARE(health(duel("spaz").run(1, "special").run(30).player(2)), 50); }

    void aSpecialBreaksBreakableTilesAndNoOthers() {
        DrawnGame game(platformerMap({"..B.#.", "P.B.#."}), {}, {"spaz"});
        QCOMPARE(game.run(40, "shoot").countEvents(EventKind::Break), 0);
        QCOMPARE(game.run(1, "special").run(30).body().box().right(), 128_u);
        QCOMPARE(game.countEvents(EventKind::Break), 2);
    }

    void aSpecialHasACooldown() {
        DrawnGame game = duel();
        QCOMPARE(game.run(1, "special").run(108).run(1, "special").countEvents(EventKind::Special), 1);
        QCOMPARE(game.run(1).run(1, "special").countEvents(EventKind::Special), 2);
    }

    void theTwoEnemiesDifferInSpeedAndToughness() {
        DrawnGame game(platformerMap({"....................", "....H.......G.......", "####################",
                                      "....................", "P..................."}));
        const auto enemies = game.run(5).all<Enemy>();
        QVERIFY(enemies[0]->body().vx > enemies[1]->body().vx);
        QCOMPARE(health(*enemies[0]), 80);
        QCOMPARE(health(*enemies[1]), 120);
    }

    void anEnemyTurnsAtItsRangeAtWallsAndAtLedges_data() {
        QTest::addColumn<QByteArray>("walk");
        QTest::addColumn<QByteArray>("floor");
        QTest::addColumn<int>("left");
        QTest::addColumn<int>("right");
        QTest::newRow("range") << QByteArray(".....G.....") << QByteArray("###########") << 64 << 288;
        QTest::newRow("walls") << QByteArray("...#.G.#...") << QByteArray("###########") << 128 << 224;
        QTest::newRow("ledges") << QByteArray(".....G.....") << QByteArray("....###....") << 128 << 224;
    }
    void anEnemyTurnsAtItsRangeAtWallsAndAtLedges() {
        QFETCH(QByteArray, walk);
        QFETCH(QByteArray, floor);
        DrawnGame game(platformerMap(
            {"...........", walk.constData(), floor.constData(), "...........", "...........", "P.........."}));
        double left = 1000;
        double right = 0;
        for (Tick tick = 0; tick < 900; ++tick) {
            const Box box = game.run(1).first<Enemy>().body().box();
            left = std::min(left, box.x.toDouble());
            right = std::max(right, box.right().toDouble());
        }
        QTEST(static_cast<int>(std::floor(left)), "left");
        QTEST(static_cast<int>(std::ceil(right)), "right");
    }

    void anEnemyChargesOnlyAPlayerInsideItsRange() {
        DrawnGame inRange(platformerMap({"..........", "...P.G...."}));
        QCOMPARE(inRange.run(3).first<Enemy>().body().vx, -2_u);
        DrawnGame outOfRange(platformerMap({"..........", "P....G...."}));
        QCOMPARE(outOfRange.run(3).first<Enemy>().body().vx, 0.75_u);
    }

    void anEnemysTouchDealsTwentyAtMostOnceASecond() {
        DrawnGame game(platformerMap({"...", "P.G"}));
        game.runUntil([&] { return health(game.player()) < 100; });
        QCOMPARE(health(game.player()), 80);
        QVERIFY(game.body().vx < 0_u);
        QCOMPARE(game.runUntil([&] { return health(game.player()) < 80; }), 60);
    }

    void aKilledEnemyScoresFiveMoreAndReturnsAfter500Ticks() {
        DrawnGame game(platformerMap({"..........", "P......H.."}));
        game.runUntil([&] { return health(game.first<Enemy>()) == 0; }, "shoot");
        QCOMPARE(game.seat().points, 7);
        QCOMPARE(game.runUntil([&] { return health(game.first<Enemy>()) == 80; }), 500);
    }

    void aPeacefulGameHasNoEnemies() {
        QVERIFY(DrawnGame(platformerMap({"....", "P.HG"}), {.peaceful = true}).all<Enemy>().empty());
    }

    void ammunitionGivesTenRoundsUpToTheMost() {
        DrawnGame game(platformerMap({"......", "P12233"}));
        const Hero& hero = game.run(60, "right").player().get<Hero>();
        QCOMPARE((std::array{hero.ammo1, hero.ammo2, hero.ammo3}), (std::array{60, 15, 30}));
    }

    void meatGivesFiftyHealthUpToAHundred() {
        DrawnGame game(platformerMap({"....", "Pm.m"}));
        health(game.player()) = 10;
        takeItem(game);
        QCOMPARE(health(game.player()), 60);
        QCOMPARE(health(game.run(40, "right").player()), 100);
    }

    void aCoinGivesTenPointsAndReturnsAfter300Ticks() {
        DrawnGame game(platformerMap({"..", "Pc"}));
        takeItem(game);
        QCOMPARE(game.seat().points, 10);
        QCOMPARE(game.runUntil([&] { return game.seat().points == 20; }), 300);
    }

    void aCarrotIntoxicatesOrProtectsAtEvenOdds() {
        const Map map = platformerMap({"..", "Pr"});
        int lucky = 0;
        for (std::uint32_t seed = 1; seed <= 200; ++seed) {
            DrawnGame game(map, {}, {""}, seed);
            takeItem(game);
            const Hero& hero = game.player().get<Hero>();
            lucky += int{hero.invincibleUntil > 0};
            QCOMPARE(std::max(hero.invincibleUntil, hero.intoxicatedUntil) - game.world.tick - 1,
                     hero.invincibleUntil > 0 ? 300 : 150);
        }
        QVERIFY2(lucky > 80, qPrintable(QString::number(lucky)));
        QVERIFY2(lucky < 120, qPrintable(QString::number(lucky)));
    }

    void anIntoxicatedHeroGoesAtHalfSpeedAndCannotJumpOrShoot() {
        DrawnGame game = duel();
        game.player().get<Hero>().intoxicatedUntil = 100;
        QCOMPARE(game.run(20, "right jump shoot").body().vx, 2_u);
        QCOMPARE(game.countEvents(EventKind::Jump) + game.countEvents(EventKind::Shoot), 0);
    }

    void anInvincibleHeroTakesNoDamage() {
        DrawnGame game = duel();
        game.player(2).get<Hero>().invincibleUntil = 100;
        QCOMPARE(health(game.run(60, "shoot").player(2)), 100);
    }
};

FUSEYARD_SUITE(PlatformerCombatTest);
#include "platformer_combat_test.moc"
