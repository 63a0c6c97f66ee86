#include "app/play/quick_save.h"
#include "tests/support/drawn_game.h"
#include "tests/support/user.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Offline play, from the menus to saved games and replays.
class PlayingTest : public QObject {
    Q_OBJECT

    static void play(User& user, const Map& map, const PlayOptions& options = {}) {
        PlayOptions withoutCountdown = options;
        withoutCountdown.settings["match.countdown-ticks"] = "0";
        user.window().play(must(buildContent(map, withoutCountdown)));
    }
    static QString quickSaveOf(User& user) { return QuickSave(user.runner().session()->content()).name(); }
    static void waitTicks(User& user, int ticks) {
        const int until = user.world().steps + ticks;
        QTRY_VERIFY(user.world().steps >= until);
    }

private slots:
    void theKeyboardAloneGetsIntoAGameAndBackToTheStartPage() {
        User user;
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Return);
        QTRY_VERIFY(user.isPlaying());
        user.press(Qt::Key_Escape);
        for (int entry = 0; entry < 6; ++entry)
            user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        QTRY_VERIFY(!user.isPlaying());
        user.press(Qt::Key_Escape);
        QVERIFY(user.sees("Quit"));
    }

    void everyScreenHasAWayBackByMouseAndByKeyboard() {
        User user;
        for (const char* entry : {"Play", "Join", "Host", "Saves and recordings", "Settings"}) {
            for (const bool byMouse : {true, false}) {
                user.click(entry);
                QVERIFY2(!user.sees("Quit"), entry);
                if (byMouse)
                    user.click("Back");
                else
                    user.press(Qt::Key_Escape);
                QVERIFY2(user.sees("Quit"), entry);
            }
        }
    }

    void theMenuChoosesTheMapAndTheCharacter() {
        User user;
        for (const char* text : {"Play", "Moonlit Keep", "Spaz", "Start"})
            user.click(text);
        QTRY_VERIFY(user.isPlaying());
        QCOMPARE(user.runner().session()->content().map.name, "Moonlit Keep");
        QCOMPARE(user.world().roster.at(0).character, "spaz");
    }

    void twoPlayersShareTheKeyboardInVersus() {
        User user;
        play(user, bombeirbMap({{"P...P"}}), {"versus"});
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Tab);
        user.press(Qt::Key_Q);
        QTRY_COMPARE(sketch(user.world()), ".P.Po");
    }

    void losingTheFocusReleasesAllKeys() {
        User user;
        play(user, platformerMap({"....", "P..."}));
        const auto held = [&] { return user.world().findPlayer(1)->get<Player>().held; };
        user.hold(Qt::Key_Right, true);
        QTRY_COMPARE(held(), actionsOf("right"));
        const User other;
        QTRY_COMPARE(held(), Actions::None);
    }

    void helpShowsTheGoalAndThePresentKeysAndHoldsTheGameUp() {
        User user;
        user.click("Settings");
        user.click("Jump:  Space");
        user.press(Qt::Key_J);
        user.restart();
        play(user, platformerMap({"....", "....", "P..F"}));
        user.press(Qt::Key_F1);
        QVERIFY(user.sees("chequered flag"));
        QVERIFY(!user.sees("Space"));
        const int steps = user.world().steps;
        QTest::qWait(100);
        QCOMPARE(user.world().steps, steps);
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_J);
        QTRY_VERIFY(!user.world().findPlayer(1)->body().grounded);
    }

    void theClockEndsInAPodiumAndTheGameCanBePlayedAgain() {
        User user;
        play(user, platformerMap({"....", "P..."}), {.settings = {{"match.seconds", "1"}}});
        QVERIFY(user.sees("0:01"));
        QTRY_VERIFY(user.sees("Match over"));
        user.click("Play again");
        QCOMPARE(user.world().match.status, Status::Playing);
    }

    void aQuickSaveAndANamedSlotBringTheGameBack() {
        User user;
        play(user, bombeirbMap({{"P..."}}));
        user.press(Qt::Key_F6);
        user.press(Qt::Key_Right);
        QTRY_COMPARE(sketch(user.world()), ".P..");
        user.press(Qt::Key_Escape);
        user.click("Save or load");
        user.fill("slot", "../50% <b>");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_F9);
        QCOMPARE(sketch(user.world()), "P...");
        QCOMPARE(QDir(user.folder.filePath("data/saves")).entryList(QDir::Files).size(), 2);

        QFile::remove(user.window().shell().storage()->pathOfSave(quickSaveOf(user)));
        user.restart();
        user.click("Saves and recordings");
        QVERIFY(user.sees("../50% <b>"));
        user.click("Load");
        QTRY_VERIFY(user.isPlaying());
        QCOMPARE(sketch(user.world()), ".P..");
    }

    void aDamagedSaveIsRefusedWithItsCauseAndKept() {
        User user;
        play(user, bombeirbMap({{"P..."}}));
        user.press(Qt::Key_F6);
        const QString name = "data/saves/" + quickSaveOf(user) + savedGameSuffix;
        const QByteArray damaged = user.folder.read(name).chopped(9);
        user.folder.write(name, damaged);
        user.press(Qt::Key_F9);
        QVERIFY(user.sees("damaged or cut short"));
        QCOMPARE(user.folder.read(name), damaged);
    }

    void aGameIsRecordedAndWatchedWithPauseSpeedAndSeek() {
        User user;
        play(user, bombeirbMap({{"P..."}}));
        waitTicks(user, 10);
        user.press(Qt::Key_Right);
        waitTicks(user, 200);
        user.press(Qt::Key_Escape);
        user.click("Save the recording");
        user.restart();
        user.click("Saves and recordings");
        user.click("Watch");
        QTRY_VERIFY(user.isPlaying());
        user.press(Qt::Key_Space);
        QVERIFY(user.runner().playback()->paused());
        user.press(Qt::Key_Right);
        QCOMPARE(sketch(user.world()), ".P..");
        user.press(Qt::Key_Home);
        QCOMPARE(sketch(user.world()), "P...");
        user.click("Speed 1×");
        user.click("Play");
        QCOMPARE(user.runner().playback()->speed(), 2.0);
        QTRY_COMPARE(user.runner().playback()->position(), user.runner().playback()->length());
    }

    void theCameraStaysInsideTheLevelAtAnyWindowSize() {
        User user;
        user.window().play(must(buildContent(must(openMap("hilltop-dash")).map)));
        for (const QSize size : {QSize(880, 560), QSize(1900, 600), QSize(900, 1000)}) {
            user.window().resize(size);
            waitTicks(user, 3);
            GameView& view = user.window().gamePage().view();
            const QRectF shown = view.mapToScene(view.viewport()->rect()).boundingRect();
            const QRectF level = view.worldScene().levelRect().adjusted(-1, -1, 1, 1);
            QVERIFY(shown.left() >= level.left());
            QVERIFY(shown.right() <= level.right());
            if (shown.height() < level.height())
                QVERIFY(level.contains(shown));
            else
                QVERIFY(std::abs(shown.center().y() - level.center().y()) < 1);
            QVERIFY(shown.contains(view.worldScene().focus()));
        }
    }
};

FUSEYARD_SUITE(PlayingTest);
#include "playing_test.moc"
