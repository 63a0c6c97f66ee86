#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/interactables.h"
#include "gamecore/games/platformer/rules/platforms.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Tests hazards, signs, crates, checkpoints, and the objects that follow paths.
class PlatformerObjectsTest : public QObject {
    Q_OBJECT

    static int health(DrawnGame& game) { return game.player().get<Health>().current; }

    static Vec offsetAt(DrawnGame& game, Tick tick) {
        const Entity& entity = game.first<Mover>();
        const Box box = moverBox(*game.content, entity, tick);
        return {box.x - entity.get<Home>().x, box.y - entity.get<Home>().y};
    }

private slots:

    void aHazardOfAnySizeHurtsOrKills() {
        Map map = platformerMap({"...x....", "........", "P......."});
        objectOf(map, "hazard").height = 96;
        DrawnGame hurting(map);
        QVERIFY(hurting.runUntil([&] { return health(hurting) < 100; }, "right") > 0);
        QCOMPARE(health(hurting), 75);
        objectOf(map, "hazard").properties["deadly"] = "true";
        DrawnGame killing(map);
        QCOMPARE(health(killing.run(40, "right")), 0);
    }

    void aSawHurtsWhereItRunsAndCarriesNobody() {
        DrawnGame game(platformerMap({"........", "........", "o...P..."}));
        QCOMPARE(health(game.run(60)), 100);
        QCOMPARE(health(game.run(50)), 65);
        DrawnGame falling(platformerMap({"P..", "...", "...", "o..", "...", "..."}),
                          {.settings = {{"saw.travel-x", "0"}, {"saw.damage", "0"}}});
        falling.command(1, CheatCommand{Cheat::Invincible});
        QCOMPARE(falling.run(60).body().box().bottom(), tileLength * 6);
    }

    void aSignIsReadOnlyFromNearby() {
        Map map = platformerMap({"........", "P....i.."});
        objectOf(map, "sign").properties["text"] = "Mind the <b>gap</b>,\nfriend";
        DrawnGame game(map);
        QCOMPARE(signTextAt(*game.content, game.world, game.player()), "");
        game.run(40, "right");
        QCOMPARE(signTextAt(*game.content, game.world, game.player()), "Mind the <b>gap</b>,\nfriend");
    }

    void aPlatformFollowsItsPathAtEvenSpeedAndTurnsBack() {
        Map map = platformerMap({".M......", "........", "........", "P......."});
        objectOf(map, "platform").properties = {{"path", "90,0 90,30"}, {"travel-ticks", "120"}};
        DrawnGame game(map);
        QCOMPARE(offsetAt(game, 45), (Vec{45_u, 0_u}));
        QCOMPARE(offsetAt(game, 100), (Vec{90_u, 10_u}));
        QCOMPARE(offsetAt(game, 120), (Vec{90_u, 30_u}));
        QCOMPARE(offsetAt(game, 195), (Vec{45_u, 0_u}));
    }

    void aLoopGoesOnToItsStart() {
        Map map = platformerMap({".o......", "........", "........", "P......."});
        objectOf(map, "saw").properties = {{"path", "30,0 30,0 30,30 0,30"}, {"loops", "true"}, {"head-start", "5"}};
        DrawnGame game(map);
        QCOMPARE(offsetAt(game, 100), (Vec{0_u, 15_u}));
        QCOMPARE(offsetAt(game, 125), (Vec{10_u, 0_u}));
    }

    void aWrongPathIsReportedAndLeftOut() {
        for (const char* path : {"1,2 3", "a,b", "9000,0"}) {
            Map map = platformerMap({".M...", "P...."});
            objectOf(map, "platform").properties["path"] = path;
            DrawnGame game(map);
            QCOMPARE(game.content->warnings.size(), 1);
            VERIFY_CONTAINS(game.content->warnings[0].cause, "\"path\" must be");
            QCOMPARE(offsetAt(game, 120), (Vec{128_u, 0_u}));
        }
    }

    void aJumpKeepsThePlatformsSpeed() {
        const std::string air(30, '.');
        Map map = platformerMap({air, air, air, air, air, air, "..P" + air.substr(3), "..M" + air.substr(3), air, air});
        objectOf(map, "platform").properties = {{"travel-x", "600"}, {"travel-ticks", "200"}};
        DrawnGame game(map);
        const auto along = [&] { return game.body().x - game.first<Mover>().body().x; };
        game.run(15);
        QVERIFY(game.body().grounded);
        const Fixed before = along();
        game.run(60, "jump");
        QCOMPARE(game.countEvents(EventKind::Jump), 1);
        QCOMPARE(along(), before);
    }

    void aCrateIsPushedFallsAndCanBeStoodOn() {
        DrawnGame game(platformerMap({"........", "........", "P.C.....", "#####.##"}));
        QVERIFY(game.runUntil([&] { return game.player().get<Hero>().pushing; }, "right") > 0);
        const Fixed start = game.first<Crate>().body().x;
        QCOMPARE(game.run(20, "right").first<Crate>().body().x - start, 30_u);
        game.run(120, "right");
        QCOMPARE(cellAt(game.first<Crate>().body().box().centre()), (Cell{5, 3}));
        QCOMPARE(game.body().box().right(), tileLength * 8);
    }

    void aCrateStopsAtAWallAndAtAnotherHero() {
        DrawnGame game(platformerMap({"........", "P.C...P#"}), {}, {"", ""});
        game.run(200, "right");
        QCOMPARE(game.first<Crate>().body().box().right(), game.body(2).x);
    }

    void aLostCrateComesBack() {
        DrawnGame game(platformerMap({"......", "P.C...", "####%%"}));
        const Box home = game.first<Crate>().body().box();
        const int appeared = game.countEvents(EventKind::Appear);
        QVERIFY(game.runUntil([&] { return game.first<Crate>().body().vy > 0_u; }, "right") > 0);
        QVERIFY(game.runUntil([&] { return game.countEvents(EventKind::Appear) > appeared; }) > 0);
        QCOMPARE(game.first<Crate>().body().box(), home);
    }

    void anEarlierCheckpointDoesNotMoveTheReturnPointBack() {
        DrawnGame game(platformerMap({"............", "............", "P..k...k...F"}));
        game.run(60, "right").run(60, "left");
        QCOMPARE(game.player().get<Hero>().checkpoint, game.all<Checkpoint>()[1]->id);
        QCOMPARE(game.countEvents(EventKind::Checkpoint), 2);
    }

    void norDoesOneThatWasJumpedOver() {
        const std::string air(14, '.');
        DrawnGame game(platformerMap({air, air, air, air, air, air, "P..k...k.....F"}));
        game.run(50, "right jump").run(10, "right").run(60, "left");
        QCOMPARE(game.player().get<Hero>().checkpoint, game.all<Checkpoint>()[1]->id);
        QCOMPARE(game.countEvents(EventKind::Checkpoint), 1);
    }

    void aCheckpointOnADetourCounts() {
        DrawnGame game(platformerMap({"............", "............", ".k..P.k....F"}));
        game.run(22, "right").run(70, "left");
        QCOMPARE(game.player().get<Hero>().checkpoint, game.all<Checkpoint>()[0]->id);
    }

    void aDesignersOrderOfCheckpointsDecides() {
        Map map = platformerMap({"............", "............", "P..k...k...F"});
        objectOf(map, "checkpoint", 0).properties["order"] = "2";
        objectOf(map, "checkpoint", 1).properties["order"] = "1";
        DrawnGame game(map);
        QCOMPARE(game.run(60, "right").player().get<Hero>().checkpoint, game.all<Checkpoint>()[0]->id);
    }
};

FUSEYARD_SUITE(PlatformerObjectsTest);
#include "platformer_objects_test.moc"
