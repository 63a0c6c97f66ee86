#include "gamecore/games/platformer/components.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Tests ladders, water, lava, ice, conveyors, bottomless levels and the abilities that change how a hero moves.
class PlatformerTilesTest : public QObject {
    Q_OBJECT

    static Map tower() {
        return platformerMap({".......", ".......", ".......", "##|####", "..|....", "..|....", "P.|...."});
    }
    static Map pool() {
        return platformerMap({"..........", "..........", "..........", "..........", "..........", "P.........",
                              "##~~~~~~##", "##~~~~~~##", "##~~~~~~##", "##~~~~~~##"});
    }
    static Map hall(std::string_view floor) {
        const std::string air(floor.size(), '.');
        std::vector<std::string_view> rows(12, air);
        rows.push_back(floor);
        return platformerMap(rows);
    }

    static const Hero& heroOf(DrawnGame& game) { return game.player().get<Hero>(); }
    static Fixed feet(DrawnGame& game) { return game.body().box().bottom(); }
    static int health(DrawnGame& game) { return game.player().get<Health>().current; }

    /// Returns how far the feet rise while the actions are held in turn.
    static Fixed riseOf(DrawnGame& game, std::initializer_list<std::pair<Tick, const char*>> script) {
        const Fixed floor = feet(game);
        Fixed highest = floor;
        for (const auto& [ticks, held] : script)
            for (Tick tick = 0; tick < ticks; ++tick)
                highest = std::min(highest, feet(game.run(1, held)));
        return floor - highest;
    }

private slots:

    void theNewTilesFollowTheOldInEveryTheme() {
        const Map map = platformerMap({"P"});
        const QStringList names{"ladder", "water", "lava", "ice", "conveyor-left", "conveyor-right"};
        for (const MapTileset& entry : map.tilesets)
            for (int index = 0; index < names.size(); ++index)
                QCOMPARE(map.idOf(entry.tileset->name, names[index]),
                         entry.firstId + 11 + static_cast<TileValue>(index));
    }

    void upAndDownClimbALadderAndItsTopIsAFloor() {
        DrawnGame game(tower());
        QVERIFY(game.runUntil([&] { return heroOf(game).climbing; }, "right up") > 0);
        const Fixed hanging = feet(game.run(10, "up"));
        QCOMPARE(feet(game.run(60)), hanging);
        QCOMPARE(feet(game.run(90, "up")), tileLength * 3);
        QVERIFY(game.body().grounded);
        QCOMPARE(feet(game.run(30)), tileLength * 3);
        QCOMPARE(feet(game.run(70, "down")), tileLength * 7);
        QVERIFY(!heroOf(game).climbing);
    }

    void aHeroWalksPastALadderAndOverItsTop() {
        DrawnGame below(tower());
        QCOMPARE(below.run(60, "right").body().box().right(), tileLength * 7);
        DrawnGame above(platformerMap({".....", "P....", "##|##", "..|.."}));
        QCOMPARE(feet(above.run(60, "right")), tileLength * 2);
    }

    void aHeroCanJumpOffALadder() {
        DrawnGame game(platformerMap({"....", "....", "....", "....", "....", "|...", "|...", "|...", "|P.."}));
        game.run(12, "left").run(20, "up");
        QVERIFY(heroOf(game).climbing);
        QCOMPARE(riseOf(game, {{30, "jump"}}), 138_u);
    }

    void aHeroSinksSlowlyInWaterAndSwimsUp_data() {
        QTest::addColumn<QString>("key");
        QTest::newRow("with jump") << "jump";
        QTest::newRow("with up") << "up";
    }
    void aHeroSinksSlowlyInWaterAndSwimsUp() {
        QFETCH(QString, key);
        DrawnGame game(pool());
        QVERIFY(game.runUntil([&] { return heroOf(game).swimming; }, "right") > 0);
        QCOMPARE(game.run(25).body().vy, 1.5_u);
        QCOMPARE(feet(game.run(120)), tileLength * 10);
        QCOMPARE(game.run(15, key).body().vy, -3_u);
        QCOMPARE(health(game), 100);
    }

    void aSwimmerLeapsOutAtTheSurface() {
        DrawnGame game(pool());
        game.run(30, "right").run(120);
        QVERIFY(game.runUntil([&] { return game.body().grounded && feet(game) == tileLength * 6; }, "right jump", 400) >
                0);
        QVERIFY(game.countEvents(EventKind::Splash) > 0);
    }

    void waterOverASlopeKeepsBoth() {
        Map map = platformerMap({"......", "......", "......", "P./###"});
        Layer water{"Water", TileGrid(map.levels[0].size)};
        for (int y = 0; y < 4; ++y)
            water.tiles.fill({0, y}, 6, map.idOf("meadow", "water"));
        map.levels[0].layers.push_back(water);
        DrawnGame game(map);
        QCOMPARE(feet(game.run(70, "right")), tileLength * 3);
        QVERIFY(heroOf(game).swimming);
    }

    void lavaKillsAtOnce() {
        DrawnGame game(platformerMap({"......", "P.....", "#%%%%#"}));
        QVERIFY(game.runUntil([&] { return health(game) < 100; }, "right") > 0);
        QCOMPARE(health(game), 0);
    }

    void aHeroSlidesFurtherOnIce() {
        const auto slide = [](std::string_view floor) {
            DrawnGame game(platformerMap({"..............................", "P.............................", floor}));
            const Fixed releasedAt = game.run(70, "right").body().x;
            return game.run(100).body().x - releasedAt;
        };
        QVERIFY(slide("______________________________") > slide("##############################") * 5);
    }

    void aConveyorCarriesAHeroAndAJumpKeepsItsSpeed() {
        for (const int side : {-1, 1}) {
            const std::string belt(21, side < 0 ? '<' : '>');
            const std::string air(21, '.');
            DrawnGame game(platformerMap({air, air, air, air, air, air, "..........P..........", belt}));
            const Fixed start = game.body().x;
            QCOMPARE(game.run(10).body().x - start, 20_u * side);
            QCOMPARE(game.run(30, "jump").body().x - start, 80_u * side);
        }
    }

    void fallingOutKillsOnlyOnABottomlessLevel() {
        Map map = platformerMap({"......", "P.....", "#....#"});
        DrawnGame closed(map);
        QCOMPARE(health(closed.run(20, "right").run(60)), 100);
        map.levels[0].settings["bottomless"] = "true";
        DrawnGame open(map);
        open.command(1, CheatCommand{Cheat::Invincible});
        QCOMPARE(health(open.run(20, "right").run(60)), 0);
        QCOMPARE(feet(open.run(260)), tileLength * 2);
    }

    void aDoubleJumpWorksOnceInEachFlightAfterItsPickUp() {
        DrawnGame game(hall("P..J......"));
        const auto twice = [&] { return riseOf(game, {{23, "jump"}, {1, ""}, {21, "jump"}, {1, ""}, {90, "jump"}}); };
        QCOMPARE(twice(), 138_u);
        game.run(40, "right").run(30);
        QVERIFY(twice() > 230_u);
        QCOMPARE(game.countEvents(EventKind::AirJump), 1);
    }

    void anAbilityOutlastsDeath() {
        DrawnGame game(platformerMap({"......", "PJW...", "####%%"}));
        QVERIFY(game.runUntil([&] { return health(game) == 0; }, "right") > 0);
        QCOMPARE(health(game.run(260)), 100);
        QVERIFY(heroOf(game).hasDoubleJump);
        QVERIFY(heroOf(game).hasWallJump);
    }

    void wallJumpsClimbAShaft() {
        std::vector<std::string_view> rows(30, "#...#");
        rows.emplace_back("#PW.#");
        DrawnGame game(platformerMap(rows));
        game.run(25, "right").run(15, "right jump");
        for (int jump = 0; jump < 6; ++jump)
            game.run(1, jump % 2 == 0 ? "right" : "left").run(22, jump % 2 == 0 ? "left jump" : "right jump");
        QCOMPARE(game.countEvents(EventKind::WallJump), 6);
        QVERIFY(feet(game) < tileLength * 8);
        QCOMPARE(game.run(30, "right").body().vy, 3_u);
    }

    void theEdgeOfALevelGivesNoGrip() {
        DrawnGame game(hall("WP...."));
        game.run(30, "left").run(15, "left jump").run(1, "left").run(10, "left jump");
        QCOMPARE(game.countEvents(EventKind::WallJump), 0);
    }
};

FUSEYARD_SUITE(PlatformerTilesTest);
#include "platformer_tiles_test.moc"
