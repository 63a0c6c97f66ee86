#include "gamecore/rules/scoreboard.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Tests how the players of a running match are ranked.
class ScoreboardTest : public QObject {
    Q_OBJECT

    static void put(DrawnGame& game, PlayerId id, Cell cell) {
        Body& body = game.body(id);
        body.moveTo(body.box().moved(boxOf(cell).centre() - body.box().centre()));
    }
    static Standings standingsOf(const DrawnGame& game) { return Scoreboard().rank(*game.content, game.world); }

private slots:
    void aRaceIsLedByWhoeverHasComeFarthestWhateverTheirCoins() {
        DrawnGame game(platformerMap({"...........", "P.........F"}), {}, {"", ""});
        put(game, 1, {2, 1});
        put(game, 2, {5, 1});
        game.seat(1).points = 500;
        const Standings standings = standingsOf(game);
        QVERIFY(standings.byTime);
        QCOMPARE(standings.rows[0].player, 2);
        QCOMPARE(standings.rows[0].progress, 50);
        QCOMPARE(standings.rows[1].place, 2);
        QCOMPARE(standings.rows[1].progress, 20);
    }

    void progressGoesAroundWallsAndFollowsTheirChanges() {
        DrawnGame game(platformerMap({"..........", "F.........", "########..", "..........", "P........."}), {},
                       {"", ""});
        put(game, 1, {0, 3});
        put(game, 2, {9, 4});
        Scoreboard board;
        QCOMPARE(board.rank(*game.content, game.world).rows[0].player, 2);
        for (TileGrid& layer : game.world.tiles[0])
            layer.set({0, 2}, 0);
        QCOMPARE(board.rank(*game.content, game.world).rows[0].player, 1);
    }

    void finishersComeFirstAndCoinsBreakNoTie() {
        DrawnGame game(platformerMap({"...........", "P.........F"}), {}, {"", "", ""});
        put(game, 1, {9, 1});
        game.seat(2).finishedAt = 100;
        game.seat(3).finishedAt = 100;
        game.seat(3).points = 10;
        const std::vector<Standing> rows = standingsOf(game).rows;
        QCOMPARE(rows[0].place, 1);
        QCOMPARE(rows[1].place, 1);
        QCOMPARE(rows[2].player, 1);
    }

    void pointsDecideARaceWithNoGoal() {
        DrawnGame game(platformerMap({"....", "P..P"}), {"race"}, {"", ""});
        game.seat(2).points = 5;
        QVERIFY(!standingsOf(game).byTime);
        QCOMPARE(standingsOf(game).rows[0].player, 2);
    }

    void pointsDecideARaceThatAScriptFinishes() {
        const Map map =
            withScript(platformerMap({"...........", "P.........F"}), "function S:update() game.finish() end");
        DrawnGame game(map, {}, {"", ""});
        put(game, 1, {5, 1});
        game.seat(2).points = 5;
        QCOMPARE(game.run(2).world.match.status, Status::Finished);
        QCOMPARE(standingsOf(game).rows[0].player, 2);
    }

    void distanceDecidesARaceThatItsServerFinishes() {
        DrawnGame game(platformerMap({"...........", "P.........F"}), {}, {"", ""});
        put(game, 1, {5, 1});
        game.run(2).seat(2).points = 5;
        step(*game.content, game.world, std::array{finishingInput()});
        QVERIFY(standingsOf(game).byTime);
        QCOMPARE(standingsOf(game).rows[0].player, 1);
    }

    void onlyWhoeverRunsAWorldCanFinishItsMatch() {
        DrawnGame game(bombeirbMap({{"P.P"}}), {"versus"}, {"", ""});
        game.command(1, finishingInput().commands.front());
        QCOMPARE(game.world.match.status, Status::Playing);
        step(*game.content, game.world, std::array{finishingInput()});
        QCOMPARE(game.world.match.status, Status::Finished);
    }
};

FUSEYARD_SUITE(ScoreboardTest);
#include "scoreboard_test.moc"
