#include "gamecore/formats/native/native.h"
#include "tests/support/drawn_game.h"
#include "tests/support/user.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Progress is saved between levels, and the players can go on from it, or from a game over.
class ProgressTest : public QObject {
    Q_OBJECT

    static Map campaign() {
        Map map = bombeirbMap({{"P1"}, {"02"}, {"1..Q"}});
        map.settings = {{"bombeirb.lives", "1"}, {"bombeirb.fuse-ticks", "10"}, {"match.countdown-ticks", "0"}};
        return map;
    }
    static void play(User& user) { user.window().play(must(buildContent(campaign()))); }
    static int levelOf(User& user) { return user.world().findPlayer(1)->body().level; }
    static void stepOntoLevel(User& user, int level) {
        user.press(Qt::Key_Right);
        QTRY_COMPARE(levelOf(user), level);
    }
    static void playToLastLevel(User& user) {
        play(user);
        stepOntoLevel(user, 1);
        stepOntoLevel(user, 2);
    }
    static void lose(User& user) {
        user.press(Qt::Key_Right);
        QTRY_COMPARE(sketch(user.world(), 2), "1P.Q");
        user.press(Qt::Key_Space);
        QTRY_COMPARE(user.runner().overlay(), GameRunner::Results);
    }
    /// Returns -1 if nothing is saved.
    static int savedLevel(User& user) {
        ProgressStore& store = *user.window().shell().storage()->progress();
        return store.find(ProgressStore::slotOf(campaign(), "campaign")).value_or(SavedProgress{.level = -1}).level;
    }

private slots:
    void theStartPageContinuesAnAdventureAfterARestart() {
        Map map = platformerCampaign({{"....", "....", "Pc.F"}, {"....", "....", "P..F"}});
        map.settings = {{"match.countdown-ticks", "0"}};
        User user;
        QVERIFY(!user.sees("Continue"));
        user.window().play(must(buildContent(map)));
        user.hold(Qt::Key_Right, true);
        QTRY_VERIFY(user.sees("Your progress is saved"));
        user.hold(Qt::Key_Right, false);
        user.restart();
        QVERIFY(user.sees("Level 2: Drawn 2"));
        user.click("Continue Drawn");
        QTRY_VERIFY(user.isPlaying());
        QCOMPARE(levelOf(user), 1);
        QCOMPARE(user.runner().hud()->seats()->first()["coins"].toInt(), 1);
    }

    void thePlayPageOffersToContinueOnlyOnTheSavedMap() {
        User user;
        playToLastLevel(user);
        user.restart();
        user.click("Play");
        QVERIFY(!user.sees("Continue"));
        user.willChooseFile(user.folder.write("c.fuse.yaml", writeNative(campaign())));
        user.click("Another map...");
        QTRY_VERIFY(user.sees("New game"));
        user.click("Continue");
        QTRY_VERIFY(user.isPlaying());
        QCOMPARE(levelOf(user), 2);
    }

    void aGameOverCanBeContinuedAtOnceAndWinningEmptiesTheSlot() {
        User user;
        playToLastLevel(user);
        lose(user);
        user.press(Qt::Key_Return);
        QTRY_COMPARE(user.runner().overlay(), GameRunner::NoOverlay);
        QCOMPARE(sketch(user.world(), 2), "P..Q");
        QCOMPARE(savedLevel(user), 2);
        user.hold(Qt::Key_Right, true);
        QTRY_COMPARE(user.world().match.status, Status::Won);
        QCOMPARE(savedLevel(user), -1);
    }

    void aGameOverCanBeContinuedAfterQuitting() {
        User user;
        playToLastLevel(user);
        lose(user);
        user.restart();
        user.click("Continue Drawn");
        QTRY_VERIFY(user.isPlaying());
        QCOMPARE(user.world().match.status, Status::Playing);
        QCOMPARE(sketch(user.world(), 2), "P..Q");
    }

    void aNewGameReplacesProgressOnlyIfThePlayerAgrees() {
        User user;
        playToLastLevel(user);
        play(user);
        stepOntoLevel(user, 1);
        QVERIFY(user.sees("saved at level 3"));
        user.press(Qt::Key_Space);
        QCOMPARE(user.runner().overlay(), GameRunner::NoOverlay);
        QCOMPARE(savedLevel(user), 2);

        user.runner().restart();
        stepOntoLevel(user, 1);
        user.click("Replace it");
        QCOMPARE(savedLevel(user), 1);
        stepOntoLevel(user, 2);
        QCOMPARE(user.runner().overlay(), GameRunner::NoOverlay);
        QCOMPARE(savedLevel(user), 2);
    }

    void aContinuedGameIsSavedWithoutAQuestion() {
        User user;
        play(user);
        stepOntoLevel(user, 1);
        user.restart();
        user.click("Continue Drawn");
        QTRY_VERIFY(user.isPlaying());
        stepOntoLevel(user, 2);
        QCOMPARE(savedLevel(user), 2);
    }

    void aSlotThatTheIndexHasLostIsStillProtected() {
        User user;
        playToLastLevel(user);
        QCOMPARE(savedLevel(user), 2);
        user.folder.write("data/progress.ini", "damaged");
        play(user);
        stepOntoLevel(user, 1);
        QCOMPARE(user.runner().overlay(), GameRunner::ProgressQuestion);
    }

    void aPlaytestSavesNoProgress() {
        User user;
        user.edit(campaign());
        user.press(Qt::Key_F5);
        stepOntoLevel(user, 1);
        QCOMPARE(savedLevel(user), -1);
    }

    void thePlayerIsToldWhenProgressCannotBeSaved() {
        User user;
        user.folder.write("data/saves", "a file in the folder's place");
        play(user);
        stepOntoLevel(user, 1);
        QTRY_VERIFY(user.sees("Your progress was not saved"));
    }
};

FUSEYARD_SUITE(ProgressTest);
#include "progress_test.moc"
