#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/ground.h"
#include "gamecore/rules/standings.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::topdown;

/// The rules of the top-down game's arena mode.
class ArenaTest : public QObject {
    Q_OBJECT

    static DrawnGame duel(const Drawing& rows, const Properties& settings = {}) {
        return DrawnGame(topdownMap(rows), {.settings = settings}, {"", ""});
    }
    static int& healthOf(DrawnGame& game, PlayerId id) { return game.player(id).get<Pilot>().health; }

private slots:
    void anglesSurviveTheWayToAVectorAndBack() {
        for (int degrees = 0; degrees < fullTurn; ++degrees) {
            QCOMPARE(angleOf(vectorAtAngle(degrees, 100_u)), degrees);
            QVERIFY((lengthOf(vectorAtAngle(degrees, 100_u)) - 100_u).abs() < 0.125_u);
        }
        QVERIFY(vectorAtAngle(90, 2_u) == Vec(0_u, 2_u));
    }

    void playersStartAtTheirNumberedSpawnsWithItsFacing() {
        Map map = topdownMap({"P.P.P.P"});
        auto& spawns = map.levels[0].objects.edit();
        spawns[0].properties = {{"number", "9"}, {"facing", "135"}};
        DrawnGame game(map, {}, {"", "", "", ""});
        QCOMPARE(game.content->mode->name, "arena");
        for (PlayerId id = 1; id <= 4; ++id) {
            QCOMPARE(cellAt(centreOf(game.player(id))), Cell(id * 2 % 8, 0));
            QCOMPARE(healthOf(game, id), 100);
        }
        QCOMPARE(game.run(5).seat(4).aim, 135);
    }

    void eightDirectionsAreEquallyFastAndWallsAreSlidAlong() {
        const std::string open(12, '.');
        Drawing rows(12, open);
        rows[0] = "P...........";
        DrawnGame straight(topdownMap(rows));
        DrawnGame slanted = straight;
        const Vec start = centreOf(straight.player());
        const Fixed along = lengthOf(centreOf(straight.run(60, "right").player()) - start);
        QVERIFY((along - tileLength * 7).abs() < 1_u);
        QVERIFY((lengthOf(centreOf(slanted.run(60, "right down").player()) - start) - along).abs() < 1_u);

        DrawnGame walled(topdownMap({"P#", ".#", ".#"}));
        walled.run(60, "right down");
        QCOMPARE(walled.body().box().right(), 32_u);
        QCOMPARE(walled.body().box().bottom(), 96_u);
    }

    void theAimIsAnAbsoluteAngle() {
        DrawnGame game = duel({"P.P"});
        for (const int degrees : {350, 10, 181})
            step(*game.content, game.world, std::array{PlayerInput{1, Actions::None, {}, degrees}});
        QCOMPARE(game.run(3).seat().aim, 181);
    }

    void helicoptersCannotOverlap() {
        DrawnGame game = duel({"P...P"});
        game.run(60, "right", "left");
        QCOMPARE(game.body(1).box().right(), game.body(2).x);

        DrawnGame crowded = duel({"P..."});
        QVERIFY(!crowded.body(1).box().overlaps(crowded.body(2).box()));
    }

    void aMissileDealsTenAndOutrunsAHelicopter() {
        DrawnGame game = duel({"P...P..............."});
        game.run(1, "shoot", "right");
        QVERIFY(game.first<Projectile>().body().vx > game.body(2).vx);
        game.run(60, {}, "right");
        QCOMPARE(healthOf(game, 2), 90);
        QCOMPARE(healthOf(game, 1), 100);
        QVERIFY(game.all<Projectile>().empty());
    }

    void wallsStopMissiles() {
        DrawnGame game = duel({"P.#.P"});
        QCOMPARE(healthOf(game.run(120, "shoot"), 2), 100);
    }

    void eachHasEightMissilesInTheAirForSixSeconds() {
        const std::string row = "PP" + std::string(120, '.');
        DrawnGame game = duel({row});
        game.run(1, {}, "shoot");
        const EntityId first = game.first<Projectile>().id;
        QCOMPARE(game.run(359, {}, "shoot").all<Projectile>().size(), 8U);
        QVERIFY(game.world.find(first));
        QVERIFY(!game.run(1).world.find(first));
    }

    void theDeadReturnAfterFiveSecondsAndTheirMissilesVanish() {
        const std::string row = "P..P" + std::string(120, '.');
        DrawnGame game = duel({row});
        healthOf(game, 2) = 10;
        game.run(1, "shoot", "shoot right");
        QVERIFY(game.runUntil([&] { return game.seat(2).out; }) > 0);
        QVERIFY(game.all<Projectile>().empty());
        QCOMPARE(game.seat(1).points, 1);
        QCOMPARE(game.runUntil([&] { return !game.seat(2).out; }), 300);
        QCOMPARE(healthOf(game, 2), 100);
        QVERIFY(cellAt(centreOf(game.player(2))) == Cell(3, 0));
    }

    void aKitComesEveryEightSecondsOnAFreeCellUpToTen() {
        DrawnGame game = duel({"P#.#.#.#", "P#......", "###.#.#."});
        QCOMPARE(game.runUntil([&] { return !game.all<Kit>().empty(); }), 480);
        QCOMPARE(game.runUntil([&] { return game.all<Kit>().size() == 2; }), 480);
        std::set<int> amounts;
        std::set<int> cells;
        for (const Entity* kit : game.run(480 * 14).all<Kit>()) {
            QVERIFY(Ground(*game.content, game.world).isWalkable(cellAt(centreOf(*kit))));
            amounts.insert(kit->get<Kit>().amount);
            cells.insert(cellAt(centreOf(*kit)).x + 8 * cellAt(centreOf(*kit)).y);
        }
        QCOMPARE(game.all<Kit>().size(), 10U);
        QCOMPARE(cells.size(), 10U);
        QCOMPARE(amounts, (std::set{10, 20, 30}));
    }

    void aKitRepairsUpToFullHealth() {
        DrawnGame game = duel({"Pk.k.P"});
        healthOf(game, 1) = 70;
        QCOMPARE(healthOf(game.run(8, "right"), 1), 90);
        QCOMPARE(healthOf(game.run(20, "right"), 1), 100);
        QVERIFY(game.all<Kit>().empty());
    }

    void firingAndKitsBeginWithASecondPlayer() {
        DrawnGame game(topdownMap({"P.....", ".....P"}));
        game.run(600, "shoot");
        QCOMPARE(game.countEvents(EventKind::Shoot), 0);
        QVERIFY(game.all<Kit>().empty());
        game.command(2, JoinCommand{"Bo", {}});
        game.run(480, "shoot");
        QVERIFY(game.countEvents(EventKind::Shoot) > 0);
        QCOMPARE(game.all<Kit>().size(), 1U);
    }

    void theMapsGatesAndTrapsAreLeftOut() {
        DrawnGame game(topdownMap({"P.GniP"}), {.mode = "arena"}, {"", ""});
        QVERIFY(game.run(120).all<MonsterGate>().empty());
        QVERIFY(game.all<Trap>().empty());
        QVERIFY(game.all<topdown::Monster>().empty());
    }

    void mostKillsInThreeHundredSecondsWins() {
        DrawnGame game = duel({"P..P"});
        game.aim(180, 2).run(300 * ticksPerSecond - 1, {}, "shoot");
        QCOMPARE(game.world.match.status, Status::Playing);
        QCOMPARE(game.run(1).world.match.status, Status::Finished);
        QCOMPARE(rankByPoints(game.world).front().player, 2);
        QVERIFY(rankByPoints(game.world).front().points > 30);
    }
};

FUSEYARD_SUITE(ArenaTest);
#include "arena_test.moc"
