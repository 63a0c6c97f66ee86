#include "app/play/quick_save.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/formats/native/native.h"
#include "tests/support/drawn_game.h"
#include "tests/support/user.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks that each map, mode and playtest has a quick save of its own.
class QuickSaveTest : public QObject {
    Q_OBJECT

    // These two maps have the same name.
    const Map m_campaign = bombeirbMap({{"P...Q"}});
    const Map m_other = bombeirbMap({{"P..#"}});

    static void play(User& user, const Map& map, const QString& mode = {}) {
        user.window().play(must(buildContent(map, {mode, {{"match.countdown-ticks", "0"}}})));
    }

    /// Playtests the campaign that the editor shows, and quick-saves it one step from the start.
    static void saveAfterOneStep(User& user) {
        user.press(Qt::Key_F5);
        user.press(Qt::Key_Right);
        QTRY_COMPARE(sketch(user.world()), ".P..Q");
        user.press(Qt::Key_F6);
        returnToEditor(user);
    }

    static void returnToEditor(User& user) {
        emit user.runner().leaveRequested();
        QTRY_VERIFY(user.isEditing());
    }

    /// Returns what a new playtest shows after F9.
    static QString quickLoaded(User& user) {
        user.press(Qt::Key_F5);
        user.press(Qt::Key_F9);
        const QString shown = sketch(user.world());
        returnToEditor(user);
        return shown;
    }

private slots:
    void noOtherMapModeOrPlaytestReplacesIt() {
        User user;
        play(user, m_campaign);
        user.press(Qt::Key_Right);
        QTRY_COMPARE(sketch(user.world()), ".P..Q");
        user.press(Qt::Key_F6);

        play(user, m_other);
        user.press(Qt::Key_F9);
        QVERIFY(user.sees("no quick save yet"));
        user.press(Qt::Key_F6);
        play(user, m_campaign, "versus");
        user.press(Qt::Key_F6);
        user.edit(m_campaign);
        user.press(Qt::Key_F5);
        user.press(Qt::Key_F6);
        user.press(Qt::Key_Right);
        QTRY_COMPARE(sketch(user.world()), ".P..Q");
        user.press(Qt::Key_F9);
        QCOMPARE(sketch(user.world()), "P...Q");

        play(user, m_campaign);
        user.press(Qt::Key_F9);
        QCOMPARE(sketch(user.world()), ".P..Q");
        QCOMPARE(QDir(user.folder.filePath("data/saves")).entryList(QDir::Files).size(), 4);
    }

    void playtestsOfUnsavedMapsWithOneNameHaveASlotEach() {
        User user;
        user.edit(m_campaign);
        saveAfterOneStep(user);
        user.edit(m_other);
        QCOMPARE(quickLoaded(user), "P..#");
        user.press(Qt::Key_F5);
        user.press(Qt::Key_F6);
        QCOMPARE(QDir(user.folder.filePath("data/saves")).entryList(QDir::Files).size(), 2);
    }

    void thePlaytestsOfAFileKeepTheirSlotAfterARestart() {
        User user;
        const QString campaign = user.folder.write("one/map.fuse.yaml", writeNative(m_campaign));
        user.window().open(campaign);
        saveAfterOneStep(user);
        user.window().open(user.folder.write("two/map.fuse.yaml", writeNative(m_other)));
        user.press(Qt::Key_F5);
        user.press(Qt::Key_F6);
        user.restart();
        user.window().open(campaign);
        QCOMPARE(quickLoaded(user), ".P..Q");
    }

    void aMapThatIsSavedUnderANewNameLoadsItsEarlierSlotAndKeepsIt() {
        User user;
        user.edit(m_campaign);
        saveAfterOneStep(user);
        user.willChooseFile(user.folder.filePath("named.fuse.yaml"));
        user.press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY(!user.document().path().isEmpty());
        QCOMPARE(quickLoaded(user), ".P..Q");
        user.press(Qt::Key_F5);
        user.press(Qt::Key_F6);
        returnToEditor(user);
        QCOMPARE(quickLoaded(user), "P...Q");
        QCOMPARE(QDir(user.folder.filePath("data/saves")).entryList(QDir::Files).size(), 2);
    }

    void theOneSlotOfTheFirstReleaseLoadsOnItsMapAndIsKept() {
        User user;
        DrawnGame earlier(m_campaign);
        earlier.run(1, "right").run(20);
        must(user.runner().saves()->storage()->save("Quick save", *earlier.content, earlier.world));
        const QByteArray bytes = user.folder.read("data/saves/Quick save.fusesave");
        play(user, m_other);
        user.press(Qt::Key_F9);
        QCOMPARE(sketch(user.world()), "P..#");
        play(user, m_campaign);
        user.press(Qt::Key_F9);
        QCOMPARE(sketch(user.world()), ".P..Q");
        user.press(Qt::Key_F6);
        QCOMPARE(user.folder.read("data/saves/Quick save.fusesave"), bytes);
    }

    void aLoadedGameHasTheSlotOfItsMap() {
        for (const QString& name : builtin::mapNames()) {
            const DrawnGame game(must(openMap(name)).map);
            const SavedGame saved = must(readSavedGame(writeSavedGame(*game.content, game.world)));
            QCOMPARE(QuickSave(*saved.content).name(), QuickSave(*game.content).name());
        }
    }
};

FUSEYARD_SUITE(QuickSaveTest);
#include "quick_save_test.moc"
