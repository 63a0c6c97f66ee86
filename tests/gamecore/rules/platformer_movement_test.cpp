#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Tests how a hero runs, jumps and collides.
class PlatformerMovementTest : public QObject {
    Q_OBJECT

    static Map field() {
        return platformerMap({"..............................", "..............................",
                              "..............................", "..............................",
                              "..............................", "..............................",
                              "..............................", "..P..........................."});
    }

    /// Holds the jump key for that many ticks, and returns how far the feet rise.
    static Fixed peak(DrawnGame& game, Tick holding) {
        const Fixed floor = game.body().box().bottom();
        Fixed highest = floor;
        for (Tick tick = 0; tick < 70; ++tick)
            highest = std::min(highest, game.run(1, tick < holding ? "jump" : "").body().box().bottom());
        return floor - highest;
    }

private slots:
    void walkingAcceleratesAndRunningIsFaster() {
        DrawnGame game(field());
        QCOMPARE(game.run(1, "right").body().vx, 0.5_u);
        QCOMPARE(game.run(20, "right").body().vx, 4_u);
        QCOMPARE(game.run(20, "right run").body().vx, 6.5_u);
        QCOMPARE(game.run(30, "left run").body().vx, -6.5_u);
        QCOMPARE(game.run(10).body().vx, 0_u);
    }

    void aJumpIsHigherTheLongerItIsHeldUpToAboutFourTiles() {
        DrawnGame game(field());
        const Fixed tap = peak(game, 1);
        const Fixed half = peak(game, 8);
        const Fixed full = peak(game, 60);
        QVERIFY(tap < half);
        QVERIFY(half < full);
        QCOMPARE(full, 138_u);
    }

    void aHeroCanSteerInTheAir() {
        DrawnGame game(field());
        QCOMPARE(game.run(1, "jump").run(15, "jump right").body().vx, 4_u);
        QVERIFY(!game.body().grounded);
    }

    void aJumpJustAfterALedgeStillCounts_data() {
        QTest::addColumn<int>("late");
        QTest::addColumn<int>("jumps");
        QTest::newRow("within the grace") << 5 << 1;
        QTest::newRow("after it") << 6 << 0;
    }
    void aJumpJustAfterALedgeStillCounts() {
        QFETCH(int, late);
        DrawnGame game(platformerMap({"......", "P.....", "#.....", "......", "......", "......"}));
        game.runUntil([&] { return !game.body().grounded; }, "right");
        QTEST(game.run(late, "right").run(1, "jump").countEvents(EventKind::Jump), "jumps");
    }

    void aJumpJustBeforeLandingStillCounts() {
        DrawnGame game(field());
        game.run(1, "jump").runUntil([&] { return game.body().vy > 0_u && game.body().box().bottom() > 240_u; });
        QCOMPARE(game.run(8, "jump").countEvents(EventKind::Jump), 2);
    }

    void nothingTunnelsThroughAThinWall() {
        DrawnGame game(platformerMap({".........#..", "P........#.."}),
                       {.settings = {{"platformer.run-speed", "256"}, {"platformer.acceleration", "256"}}});
        QCOMPARE(game.run(10, "right run").body().box().right(), 288_u);
    }

    void aSlideTellsWhichFacesWereTouched() {
        DrawnGame game(platformerMap({"...", "...", "P.."}));
        const Terrain terrain = terrainOf(*game.content, game.world);
        const Box box{32_u, 32_u, 10_u, 10_u};
        const Faces downRight = slide(terrain, box, {200_u, 200_u}, {}).touched;
        const Faces upLeft = slide(terrain, box, {-200_u, -200_u}, {}).touched;
        QVERIFY(downRight.right);
        QVERIFY(downRight.bottom);
        QVERIFY(!downRight.left);
        QVERIFY(!downRight.top);
        QVERIFY(upLeft.left);
        QVERIFY(upLeft.top);
        QVERIFY(!upLeft.right);
        QVERIFY(!upLeft.bottom);
    }

    void aHeroDoesNotCatchOnTheSeamsBetweenTiles() {
        DrawnGame game(platformerMap({"............", "P...........", "##B#XX#=#B##"}));
        game.run(10, "right");
        for (Tick tick = 0; tick < 70; ++tick) {
            QCOMPARE(game.run(1, "right").body().vx, 4_u);
            QVERIFY(game.body().grounded);
        }
    }

    void aOneWayPlatformHoldsOnlyFromAboveUntilTheHeroDrops() {
        DrawnGame game(platformerMap({"...", "...", "...", "===", "...", ".P."}));
        QCOMPARE(game.run(60, "jump").body().box().bottom(), 96_u);
        QCOMPARE(game.run(20, "down").body().box().bottom(), 96_u);
        QCOMPARE(game.run(1, "down jump").run(40).body().box().bottom(), 192_u);
    }

    void slopesAreWalkedWithoutLeavingTheGround() {
        DrawnGame game(platformerMap({"..........", "..........", R"(.../##\...)", R"(P./####\..)"}));
        Fixed highest = 128_u;
        for (Tick tick = 0; tick < 90; ++tick) {
            QVERIFY(game.run(1, "right").body().grounded);
            highest = std::min(highest, game.body().box().bottom());
        }
        QCOMPARE(highest, 64_u);
        QCOMPARE(game.body().box().right(), 320_u);
    }

    void duckingLowersTheHitboxAndFitsUnderARoof() {
        DrawnGame game(platformerMap({"..##..", "P....."}));
        QCOMPARE(game.run(40, "right").body().box().right(), 64_u);
        QCOMPARE(game.run(30, "down right").body().height, 28_u);
        QCOMPARE(game.run(5).body().height, 28_u);
        QCOMPARE(game.run(90, "right").body().height, 44_u);
    }

    void spikesHurt() {
        DrawnGame game(platformerMap({"....", "....", "P.^."}));
        game.runUntil([&] { return game.countEvents(EventKind::Hurt) > 0; }, "right");
        QCOMPARE(game.player().get<Health>().current, 75);
    }

    void aBlockOfAnySizeIsSolid() {
        Map map = platformerMap({"......", "......", "P....."});
        map.levels[0].addObject({{}, "block", 70.5, 20, 3, 60}, 0);
        QCOMPARE(DrawnGame(map).run(60, "right").body().box().right(), 70.5_u);
    }

    void aMovingPlatformCarriesItsRiderThereAndBack() {
        DrawnGame game(platformerMap({"........", ".P......", ".M......", "........"}));
        const Fixed offset = game.run(30).body().x - game.first<Mover>().body().x;
        QCOMPARE(game.run(90).body().x, 128_u + offset);
        QCOMPARE(game.run(120).body().x, offset);
    }

    void aSpringThrowsHigherThanAJump() {
        DrawnGame game(platformerMap({"..", "..", "..", "..", "..", "..", "..", "..", "..", "..", "..", "Ps"}));
        game.runUntil([&] { return game.countEvents(EventKind::Spring) > 0; }, "right");
        QVERIFY(peak(game, 0) > tileLength * 8);
    }

    void aClientPredictsALoneHeroExactly() {
        const Map map = platformerMap({"................", "................", "................", "..====..M.......",
                                       "...........B....", R"(P.s./#\....B..s.)"});
        for (const char* character : {"jazz", "spaz", "lori"}) {
            DrawnGame game(map, {}, {character});
            RandomPlayer input(*game.content->game, 1);
            for (Tick tick = 0; tick < 3000; ++tick) {
                const Actions held = without(input.next(), only(Action::Pause));
                World predicted = game.world;
                Entity& hero = *predicted.findPlayer(1);
                auto& player = hero.get<Player>();
                player.pressed = without(held, player.held);
                player.held = held;
                ++predicted.tick;
                TickContext context(*game.content, predicted);
                game.content->game->predict(context, hero);

                step(*game.content, game.world, std::array{PlayerInput{1, held}});
                QVERIFY(hero == game.player());
                QVERIFY(predicted.tiles == game.world.tiles);
            }
        }
    }

    void onlySolidLayersCollide() {
        Map map = platformerMap({"..#.", "P.#."});
        map.levels[0].layers[0].solid = false;
        QCOMPARE(DrawnGame(map).run(60, "right").body().box().right(), 128_u);
    }

    void aSpawnInsideAWallMovesOut() {
        Map map = platformerMap({"....", "....", "####", "####"});
        map.levels[0].addObject({{}, "spawn", 40, 60}, 0);
        QCOMPARE(DrawnGame(map).body().box().bottom(), 64_u);
    }

    void aTauntLastsUntilThePlayerMoves() {
        DrawnGame game(field());
        QVERIFY(game.run(1, "taunt").run(10).player().get<Hero>().tauntingUntil > game.world.tick);
        QCOMPARE(game.run(1, "left").player().get<Hero>().tauntingUntil, 0);
        QCOMPARE(game.countEvents(EventKind::Taunt), 1);
    }
};

FUSEYARD_SUITE(PlatformerMovementTest);
#include "platformer_movement_test.moc"
