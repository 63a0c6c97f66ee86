#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/mechanisms.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Tests keys, locks, switches, plates, gates, on/off blocks, teleporters, crumbling platforms and doors.
class PlatformerMechanismsTest : public QObject {
    Q_OBJECT

    static void link(Map& map, const QString& from, const QString& property, const QString& to, int index = 0) {
        const QString id = objectOf(map, to, index).id;
        objectOf(map, from).properties[property] = id;
    }

    static int columnOf(DrawnGame& game, PlayerId id = 1) { return cellAt(game.body(id).box().centre()).x; }

private slots:

    void aLockSpendsOneKeyOfItsColour() {
        DrawnGame game(platformerMap({"..........", "..........", "Py..L..L.."}));
        game.run(10, "right");
        QCOMPARE(keysCarried(game.world, Colour::Red), 1);
        QCOMPARE(columnOf(game.run(100, "right")), 6);
        QCOMPARE(keysCarried(game.world, Colour::Red), 0);
    }

    void aKeyOfAnotherColourDoesNotFit() {
        Map map = platformerMap({".......", ".......", "Py..L.."});
        objectOf(map, "key").properties["colour"] = "blue";
        DrawnGame game(map);
        QCOMPARE(columnOf(game.run(100, "right")), 3);
        QCOMPARE(keysCarried(game.world, Colour::Blue), 1);
    }

    void aKeyIsNotLostWithThePlayerWhoTookIt() {
        DrawnGame game(platformerMap({"..........", "..........", "Py...P.L.."}), {}, {"", ""});
        game.run(10, "right").command(1, LeaveCommand{});
        QCOMPARE(columnOf(game.run(60, "", "right"), 2), 9);
    }

    void aSwitchOpensAndShutsItsGate() {
        Map map = platformerMap({"........", "........", "P.w..A.."});
        link(map, "switch", "switch.gate", "gate");
        DrawnGame game(map);
        QVERIFY(!game.content->scripts);
        QCOMPARE(columnOf(game.run(80, "right")), 7);
        QVERIFY(game.run(80, "left").first<Gate>().has<Solid>());
        QCOMPARE(game.countEvents(EventKind::Gate), 2);
    }

    void aTimedGateWaitsForWhoeverIsInIt() {
        Map map = platformerMap({"........", "........", "P.w..A.."});
        link(map, "switch", "switch.gate", "gate");
        objectOf(map, "switch").properties["switch.resetTicks"] = "60";
        DrawnGame game(map);
        QVERIFY(game.runUntil([&] { return columnOf(game) == 5; }, "right") > 0);
        QVERIFY(!game.run(120).first<Gate>().has<Solid>());
        QVERIFY(!game.first<Switch>().get<Switch>().on);
        QVERIFY(game.run(30, "right").first<Gate>().has<Solid>());
    }

    void aPlateHoldsItsGateOpenOnlyWhileItIsWeighedDown() {
        Map map = platformerMap({"........", "........", "P.p...A."});
        link(map, "plate", "gate", "gate");
        DrawnGame game(map);
        QVERIFY(!game.run(18, "right").run(60).first<Gate>().has<Solid>());
        QCOMPARE(columnOf(game.run(100, "right")), 5);
    }

    void aCrateWeighsAPlateDown() {
        Map map = platformerMap({"........", "........", "P.C.p.A."});
        link(map, "plate", "gate", "gate");
        DrawnGame game(map);
        game.run(45, "right").run(30, "left");
        QVERIFY(!game.first<Gate>().has<Solid>());
    }

    void aSwitchWithoutAGateFlipsTheBlocksOfItsColour() {
        Map map = platformerMap({"OOO.....", "........", "........", "P.w....."});
        objectOf(map, "on-off-block", 1).properties["solid"] = "false";
        objectOf(map, "on-off-block", 2).properties["colour"] = "green";
        DrawnGame game(map);
        const auto solids = [&] {
            QString marks;
            for (const Entity* block : game.all<OnOffBlock>())
                marks += block->has<Solid>() ? '#' : '.';
            return marks;
        };
        QCOMPARE(solids(), "#.#");
        game.run(40, "right");
        QCOMPARE(solids(), ".##");
        game.run(50, "left");
        QCOMPARE(solids(), "#.#");
    }

    void twoTeleportersLeadBothWaysWithoutBouncing() {
        Map map = platformerMap({"...#......", "...#......", "P.T#..T..."});
        link(map, "teleporter", "teleporter.target", "teleporter", 1);
        objectOf(map, "teleporter", 1).properties["teleporter.target"] = objectOf(map, "teleporter").id;
        DrawnGame game(map);
        QVERIFY(game.runUntil([&] { return columnOf(game) == 6; }, "right") > 0);
        QCOMPARE(columnOf(game.run(60)), 6);
        game.run(20, "right");
        QVERIFY(game.runUntil([&] { return columnOf(game) == 2; }, "left") > 0);
        QCOMPARE(game.countEvents(EventKind::Teleport), 2);
    }

    void aCrumblingPlatformGivesWayAndComesBack() {
        DrawnGame game(platformerMap({"....", ".P..", ".u..", "....", "....", "...."}));
        QVERIFY(game.run(40).first<Crumble>().has<Solid>());
        QCOMPARE(game.run(60).body().box().bottom(), tileLength * 6);
        QVERIFY(!game.first<Crumble>().has<Solid>());
        QVERIFY(game.run(140).first<Crumble>().has<Solid>());
    }

    void upEntersADoorWhichLeadsBothWays() {
        Map map = platformerMap({"...#....", "...#....", "P.D#..D."});
        link(map, "door", "target", "door", 1);
        DrawnGame game(map);
        QCOMPARE(columnOf(game.run(40, "right")), 2);
        QCOMPARE(columnOf(game.run(30, "up")), 6);
        QCOMPARE(columnOf(game.run(1).run(1, "up")), 2);
    }

    void aOneWayDoorDoesNotLeadBack() {
        Map map = platformerMap({"...#....", "...#....", "P.D#..D."});
        link(map, "door", "target", "door", 1);
        objectOf(map, "door").properties["one-way"] = "true";
        DrawnGame game(map);
        QCOMPARE(columnOf(game.run(40, "right").run(1, "up").run(1).run(1, "up")), 6);
    }
};

FUSEYARD_SUITE(PlatformerMechanismsTest);
#include "platformer_mechanisms_test.moc"
