#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/session/movement_trail.h"
#include "tests/support/editing.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Playtests that are started from the editor, and resumed after edits.
class PlaytestingTest : public QObject {
    Q_OBJECT

    static const Entity& player(User& user) { return *user.world().findPlayer(1); }
    static void backToTheEditor(User& user) {
        user.press(Qt::Key_Escape);
        QTRY_VERIFY(user.isEditing());
    }

private slots:
    void shiftF5StandsOnALedgeAndLeavesTheLockAheadShut() {
        User user;
        user.edit(platformerMap({"..........", "..........", "...==.....", "..........", "..........", "..........",
                                 "..........", "..........", "Py...L...F", "##########"}));
        user.hover({3, 1});
        user.press(Qt::SHIFT | Qt::Key_F5);
        QTRY_VERIFY(user.isPlaying());
        QTRY_VERIFY(user.world().findPlayer(1)->body().grounded);
        QCOMPARE(user.world().findPlayer(1)->body().box().bottom(), tileLength * 2);
        const auto isShutLock = [](const Entity& entity) {
            return entity.has<platformer::Lock>() && !entity.get<platformer::Lock>().open;
        };
        QVERIFY(std::ranges::any_of(user.world().entities, isShutLock));
    }

    void shiftF5BeginsAtTheCursorInEitherGame() {
        User user;
        user.edit(platformerMap({"......", "P....."}));
        user.hover({4, 1});
        user.press(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(cellAt(player(user).body().box().centre()).x, 4);
        backToTheEditor(user);
        user.edit(bombeirbMap({{"P..#."}}));
        user.hover({4, 0});
        user.press(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(sketch(user.world()), "...#P");
    }

    void aPlaytestHasCheatsSlowMotionSingleTicksAndHitboxes() {
        User user;
        user.edit(platformerMap({"......", "P....."}));
        user.press(Qt::Key_F5);
        user.press(Qt::Key_F4);
        const int steps = user.world().steps;
        user.press(Qt::Key_3);
        user.press(Qt::Key_F4);
        QTest::qWait(100);
        QCOMPARE(user.world().steps, steps + 1);
        QVERIFY(player(user).get<Player>().invincible);

        const QImage plain = user.window().gamePage().view().grab().toImage();
        user.click("Hitboxes  F2");
        QVERIFY(user.window().gamePage().view().grab().toImage() != plain);
        user.press(Qt::Key_F3);
        user.press(Qt::Key_F8);
        QCOMPARE(user.runner().playback()->speed(), 0.25);
        QTRY_VERIFY(user.world().steps > steps + 1);
    }

    void theTrailAndTheDeathsStayDrawnInTheEditor() {
        Map map = platformerMap({"......", "P...^."});
        map.settings["platformer.spike-damage"] = "100";
        User user;
        user.edit(map);
        const QImage before = user.canvas().viewport()->grab().toImage();
        user.press(Qt::Key_F5);
        user.hold(Qt::Key_Right, true);
        QTRY_VERIFY(player(user).get<Player>().out);
        backToTheEditor(user);
        const MovementTrail& trail = user.canvas().trail();
        QCOMPARE(cellAt(trail.strokes.at(0).points.front()).x, 0);
        QCOMPARE(cellAt(trail.deaths.at(0).at).x, 3);
        QVERIFY(user.canvas().viewport()->grab().toImage() != before);
    }

    void aPlaytestIsPausedTheLevelEditedAndPlayResumedFromTheSameSpot() {
        User user;
        user.edit(bombeirbMap({{"Pkc...", "......"}}));
        user.press(Qt::Key_F5);
        user.press(Qt::Key_Right);
        QTRY_COMPARE(user.world().match.teamItems, 1);
        user.press(Qt::Key_Right);
        QTRY_COMPARE(sketch(user.world()), "..Pc..|......");
        backToTheEditor(user);
        user.click("Tree");
        user.drag({{5, 1}});
        user.press(Qt::Key_F8);
        QCOMPARE(sketch(user.world()), "..Pc..|.....T");
        QCOMPARE(user.world().match.teamItems, 1);
    }

    void aPlayerWhoseSpotWasWalledUpResumesBesideIt() {
        User user;
        user.edit(platformerMap({".....", ".....", ".....", "P..M."}));
        user.press(Qt::Key_F5);
        QTRY_VERIFY(user.world().tick > 5);
        backToTheEditor(user);
        user.drag({{0, 3}});
        user.press(Qt::Key_F8);
        QVERIFY(user.world().tick > 5);
        QVERIFY(!player(user).body().box().overlaps(boxOf(Cell{0, 3})));
    }
};

FUSEYARD_SUITE(PlaytestingTest);
#include "playtesting_test.moc"
