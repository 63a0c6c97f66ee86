#include "gamecore/games/topdown/components.h"
#include "gamecore/replay/input_codec.h"
#include "gamecore/replay/saved_game.h"
#include "gamecore/replay/snapshot.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Shots are judged by where the shooter saw the targets.
class LagCompensationTest : public QObject {
    Q_OBJECT

    /// The first player faces the second, a few tiles away.
    static DrawnGame duel(const QString& name) {
        const Drawing rows{"........", "........", "........", "........", "........", "P..P...."};
        const Map map = name == "platformer" ? platformerMap(rows) : topdownMap(rows);
        DrawnGame game(map, {.mode = name == "platformer" ? "deathmatch" : "arena"}, {"", ""});
        game.run(5 * ticksPerSecond);
        if (game.body(1).x > game.body(2).x)
            std::swap(game.body(1).x, game.body(2).x);
        game.body(1).facing = Direction::Right;
        game.aim(0);
        return game;
    }
    static int healthOf(const Entity& entity) {
        return entity.has<Health>() ? entity.get<Health>().current : entity.get<topdown::Pilot>().health;
    }
    /// Shoots once, and holds the target out of the way from `dodgeAt` ticks after that, which may be negative.
    /// Returns the tick after the shot in which the target was hurt, or -1.
    static Tick hitTick(const QString& name, Tick lag, Tick dodgeAt) {
        DrawnGame game = duel(name);
        game.command(1, LagCommand{lag});
        const int health = healthOf(game.player(2));
        const Fixed aside = game.body(2).y - tileLength * 4;
        for (Tick tick = -60; tick < 60; ++tick) {
            if (tick >= dodgeAt) {
                game.body(2).y = aside;
                game.body(2).vy = 0_u;
            }
            game.run(1, tick == 0 ? "shoot" : "");
            if (healthOf(game.player(2)) < health)
                return tick;
        }
        return -1;
    }

private slots:
    void aShotHitsExactlyIfItDoesOnTheShootersScreen_data() {
        QTest::addColumn<QString>("game");
        QTest::newRow("platformer") << "platformer";
        QTest::newRow("topdown") << "topdown";
    }
    void aShotHitsExactlyIfItDoesOnTheShootersScreen() {
        QFETCH(const QString, game);
        const Tick arrival = hitTick(game, 0, 99);
        QVERIFY(arrival > 0);
        QCOMPARE(hitTick(game, 0, arrival), -1);
        for (const Tick lag : {1, 7, LagCompensation::longestLag}) {
            QCOMPARE(hitTick(game, lag, arrival - lag + 1), arrival);
            QCOMPARE(hitTick(game, lag, arrival - lag), -1);
        }
        QCOMPARE(hitTick(game, 500, arrival - LagCompensation::longestLag), -1);
    }

    void itIsSavedAndRecordedButNotSentToClients() {
        DrawnGame plain = duel("platformer");
        DrawnGame lagging = duel("platformer");
        lagging.command(1, LagCommand{9});
        plain.run(30, "", "right");
        lagging.run(30, "", "right");
        const World blank = blankWorld(*plain.content);
        QCOMPARE(writeSnapshot(blank, lagging.world, {}), writeSnapshot(blank, plain.world, {}));
        const SavedGame saved = must(readSavedGame(writeSavedGame(*lagging.content, lagging.world)));
        QVERIFY(saved.world.lagCompensation == lagging.world.lagCompensation);
        QCOMPARE(saved.world.lagCompensation->lagOf(1), 9);

        ByteWriter out;
        writeInputs(std::array{PlayerInput{1, Actions::None, {LagCommand{9}}}}, out);
        ByteReader in(out.bytes());
        QCOMPARE(std::get<LagCommand>(readInputs(in).at(0).commands.at(0)).ticks, 9);
    }

    void theHistoryEndsWithTheLastLaggingPlayer() {
        DrawnGame game = duel("platformer");
        game.command(1, LagCommand{9});
        game.run(5);
        QCOMPARE(game.world.lagCompensation->targetCount(), 2U);
        game.command(1, LeaveCommand{});
        game.run(5);
        QVERIFY(*game.world.lagCompensation == LagCompensation());
    }
};

FUSEYARD_SUITE(LagCompensationTest);
#include "lag_compensation_test.moc"
