#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/powers.h"
#include "gamecore/rules/report.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::bombeirb;

/// How a versus match ends, its powers, and what those do who are out.
class VersusTest : public QObject {
    Q_OBJECT

    static DrawnGame duel(const Drawing& rows, const Properties& settings = {}, const QStringList& players = {"", ""}) {
        return DrawnGame(bombeirbMap({rows}), {"versus", settings}, players);
    }

    static Bomber& bomberOf(DrawnGame& game, PlayerId id = 1) { return game.player(id).get<Bomber>(); }

    static void step(DrawnGame& game, const QString& way, int cells = 1) {
        for (int cell = 0; cell < cells; ++cell)
            game.run(1, way).run(20);
    }

    static int powersAfterABlast(const QString& mode, const QString& percent) {
        DrawnGame game(bombeirbMap({{"Pc..P", "c....", "....Q"}}), {mode, {{"bombeirb.power-percent", percent}}},
                       {"", ""});
        game.run(1, "bomb").run(5 * ticksPerSecond);
        const auto hasPower = [&](Cell cell) {
            return powerIn(game.world.tiles.front().front().at(cell)) != BomberPower::None;
        };
        return int{hasPower({1, 0})} + int{hasPower({0, 1})};
    }

private slots:
    void theWallsEndARoundInWhichNobodyMoves() {
        DrawnGame game = duel({"P....", "..P..", "....."}, {{"bombeirb.sudden-death-seconds", "2"}});
        QCOMPARE(game.runUntil([&] { return game.countEvents(EventKind::SuddenDeath) > 0; }), 2 * ticksPerSecond);
        QVERIFY(game.runUntil([&] { return game.world.match.round == 1; }, {}, 40 * ticksPerSecond) > 0);
        QCOMPARE(game.seat(2).points, 1);
        QVERIFY(game.runUntil([&] { return game.world.match.roundEndsAt == 0; }) > 0);
        QCOMPARE(game.content->game->describeMatch(*game.content, game.world)["round"], 2);
        QVERIFY(!sketch(game.world).contains(u'#'));
    }

    void drawnRoundsEndTheMatch() {
        DrawnGame game = duel({"PP"}, {{"bombeirb.lives", "1"}, {"bombeirb.most-draws", "2"}});
        for (int second = 0; second < 60 && game.world.match.status == Status::Playing; ++second)
            game.run(1, "bomb").run(ticksPerSecond);
        QCOMPARE(game.world.match.status, Status::Finished);
        QCOMPARE(game.world.match.draws, 2);
    }

    void boxesDropPowersByTheSettingAndNeverInACampaign() {
        QCOMPARE(powersAfterABlast("versus", "100"), 2);
        QCOMPARE(powersAfterABlast("versus", "0"), 0);
        QCOMPARE(powersAfterABlast("campaign", "100"), 0);
    }

    void aKickedBombSlidesUntilSomethingIsInItsWay() {
        DrawnGame game = duel({".P....#P"});
        bomberOf(game).kicks = true;
        game.run(1, "bomb");
        step(game, "left");
        step(game, "right");
        game.run(30);
        QCOMPARE(sketch(game.world).indexOf(u'o'), 5);
    }

    void aShieldTakesOneBlast() {
        DrawnGame game = duel({"P...P"});
        bomberOf(game).hasShield = true;
        game.run(1, "bomb").run(5 * ticksPerSecond);
        QCOMPARE(bomberOf(game).lives, 2);
        QVERIFY(!bomberOf(game).hasShield);
    }

    void aRemoteBombWaitsForItsOwner() {
        DrawnGame game = duel({"P.....P"});
        bomberOf(game).remoteBombs = 1;
        game.run(1, "bomb");
        step(game, "right", 3);
        QCOMPARE(game.run(4 * ticksPerSecond).countEvents(EventKind::Explosion), 0);
        QCOMPARE(game.run(2, "bomb").countEvents(EventKind::Explosion), 1);
    }

    void aPiercingBombBreaksEveryBoxInItsRange() {
        DrawnGame game = duel({"Pccc.P"});
        bomberOf(game).pierces = true;
        bomberOf(game).range = 2;
        game.run(1, "bomb").run(5 * ticksPerSecond);
        QCOMPARE(sketch(game.world).count(u'c'), 1);
    }

    void speedShortensAStep() {
        const auto reachedWith = [](int speed) {
            DrawnGame game = duel({"P..................P"});
            bomberOf(game).speed = speed;
            return game.run(60, "right").body().x;
        };
        QVERIFY(reachedWith(2) > reachedWith(0));
    }

    void aCurseReversesTheKeysAndIsPassedOn() {
        DrawnGame game = duel({".P.P"});
        bomberOf(game).cursedUntil = 600;
        step(game, "left", 2);
        QCOMPARE(bomberOf(game).cursedUntil, 0);
        QVERIFY(bomberOf(game, 2).cursedUntil > 0);
    }

    void aPlayerWhoIsOutCanStillLayABomb() {
        DrawnGame game = duel({"P....P....P"}, {{"bombeirb.lives", "1"}}, {"", "", ""});
        game.run(1, "bomb").run(12 * ticksPerSecond);
        QVERIFY(game.seat().out);
        step(game, "right", 2);
        game.run(1, "bomb");
        QCOMPARE(sketch(game.world).indexOf(u'o'), 2);
    }

    void teammatesBombsDoNoHarm() {
        DrawnGame game(bombeirbMap({{"PP......PP"}}), {"team-versus"}, {"", "", "", ""});
        QCOMPARE(game.seat(3).team, game.seat(1).team);
        game.run(1, "bomb").run(5 * ticksPerSecond);
        QCOMPARE(bomberOf(game, 3).lives, 2);
    }
};

FUSEYARD_SUITE(VersusTest);
#include "versus_test.moc"
