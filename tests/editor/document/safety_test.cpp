#include "editor/operations/levels.h"
#include "editor/operations/structure.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/games/bombeirb/formats/bombeirb_format.h"
#include "gamecore/scene/swatch_sheet.h"
#include "tests/faults/failing_disk.h"
#include "tests/support/editing.h"
#include "tests/support/formats.h"

#include <QScopeGuard>
#include <sys/resource.h>

#include <csignal>

using namespace fuseyard;
using namespace fuseyard::test;

/// The designer's work survives crashes, full disks and other programs.
class SafetyTest : public QObject {
    Q_OBJECT

    static QString openFile(User& user) {
        QString path = user.folder.write("map.fuse.yaml", writeNative(platformerMap({"=.."})));
        user.window().open(path);
        return path;
    }

    /// Restarts the program with the draft that a killed one would have left.
    static void crash(User& user) {
        const QString folder = user.folder.filePath("data/drafts");
        const auto drafts = [&] { return QDir(folder).entryList({"*.yaml"}); };
        QTRY_COMPARE(drafts().size(), 1);
        QVERIFY(abandonedDrafts(folder).isEmpty());
        const QString name = "data/drafts/" + drafts().front();
        const QByteArray left = user.folder.read(name);
        user.restart();
        QVERIFY(drafts().isEmpty());
        user.folder.write(name, left);
    }

private slots:
    void unsavedWorkIsOfferedAfterACrashAndTheFileIsNotTouched() {
        User user;
        const QString path = openFile(user);
        const QByteArray before = user.folder.read("map.fuse.yaml");
        user.drag({{2, 0}});
        crash(user);
        user.willAnswer("Later");
        user.window().offerRecovery();
        QVERIFY(!user.isEditing());
        user.willAnswer("Recover");
        user.window().offerRecovery();
        VERIFY_CONTAINS(user.lastMessage, path);
        QCOMPARE(layerSketch(user), "=.#");
        QVERIFY(user.document().modified());
        QCOMPARE(user.folder.read("map.fuse.yaml"), before);

        user.press(QKeySequence::Save);
        QCOMPARE(user.folder.read("map.fuse.yaml"), writeNative(user.document().map()));
        QTRY_VERIFY(QDir(user.folder.filePath("data/drafts")).entryList({"*.yaml"}).isEmpty());
    }

    void recoveredWorkIsSavedToTheForeignFilesThatItCameFrom() {
        User user;
        const QString folder = user.folder.filePath("p");
        exportTo(bombeirbMap({{"P.1"}, {"0.2"}, {"1TQ"}}), {bombeirb::fileFormat, folder});
        user.window().open(folder);
        user.document().setLevelIndex(1);
        removeLevel(user.document());
        const Map edited = user.document().map();
        crash(user);
        user.willAnswer("Recover");
        user.window().offerRecovery();
        VERIFY_CONTAINS(user.lastMessage, folder);
        QVERIFY(user.document().map() == edited);
        user.willAnswer("Overwrite");
        user.press(QKeySequence::Save);
        VERIFY_CONTAINS(user.lastMessage, "map_2 moves to map_1");
        QCOMPARE(must(openMap(folder)).map.levels.size(), 2U);
    }

    void aDraftOfTheFirstReleaseIsStillRecovered() {
        const Folder folder;
        const Map map = platformerMap({"P.#"});
        const OpenedDraft draft = must(openDraft(folder.write(
            "d.fuse.yaml", "# Unsaved work on: /maps/my%23.fuse.yaml\n# In the folder: /maps\n" + writeNative(map))));
        QCOMPARE(draft.opened.place.path, "/maps/my#.fuse.yaml");
        QCOMPARE(draft.opened.folder, "/maps");
        QVERIFY(draft.opened.map == map);
    }

    void aDraftOutlastsAFullDiskAndCatchesUpAfterIt() {
        User user;
        openFile(user);
        user.drag({{1, 0}});
        const QDir drafts(user.folder.filePath("data/drafts"));
        const auto drafted = [&] {
            const QStringList names = QDir(drafts.path()).entryList({"*.yaml"});
            return names.isEmpty() ? Map() : must(openDraft(drafts.filePath(names.front()))).opened.map;
        };
        const Map first = user.document().map();
        QTRY_VERIFY(drafted() == first);
        {
            const FailingDisk disk(user.folder.path(), 0, FailingDisk::Fault::ForGood);
            user.drag({{2, 0}});
            QTRY_VERIFY(user.sees("cannot be kept safe"));
            user.willAnswer("OK");
            user.press(QKeySequence::Save);
            QTRY_VERIFY(user.lastMessage.contains("was not saved"));
            QVERIFY(drafted() == first);
        }
        QTRY_VERIFY_WITH_TIMEOUT(drafted() == user.document().map(), 20'000);
    }

    void recoveredWorkAsksBeforeItOverwritesANewerFile() {
        User user;
        const QString path = openFile(user);
        user.drag({{2, 0}});
        crash(user);
        const QByteArray newer = writeNative(platformerMap({"^^^"}));
        QFile file(user.folder.write("map.fuse.yaml", newer));
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        user.willAnswer("Recover");
        user.window().offerRecovery();
        VERIFY_CONTAINS(user.lastMessage, "has changed since");
        user.willAnswer("Cancel");
        user.press(QKeySequence::Save);
        VERIFY_CONTAINS(user.lastMessage, "Overwrite its changes?");
        QCOMPARE(user.folder.read("map.fuse.yaml"), newer);
    }

    void recoveredWorkOnAnotherProgramsMapKeepsItsFolder() {
        User user;
        const QString path = user.folder.filePath("map.tmx");
        Map map = platformerMap({"=.."});
        map.properties["scripts"] = "rules";
        map.nearby["rules.lua"] = "return {}";
        must(prepareExport(map, {Format::Tmx, path}, paintSwatches).and_then(writeExport));
        user.window().editor().open(must(openMap(path)), path);
        user.document().edit("Rename", [](Map& edited) { edited.name = "Other"; });
        crash(user);
        user.willAnswer("Recover");
        user.window().offerRecovery();
        QVERIFY(user.document().map().nearby.contains("rules.lua"));
    }

    void aHalfTypedValueGoesToItsOwnMapAndCountsAsAChange() {
        User user;
        openFile(user);
        const Document& first = user.document();
        user.fill("Name", "Typed");
        user.edit(blankMap(2, 1));
        QCOMPARE(first.map().name, "Typed");
        user.fill("Name", "Half");
        user.willAnswer("Cancel");
        user.window().editor().closeTab(user.canvas());
        QCOMPARE(user.document().map().name, "Half");
    }

    void aMapThatWasNeverSavedIsRecoveredToo() {
        User user;
        user.edit(blankMap(2, 1));
        user.drag({{0, 0}});
        crash(user);
        user.willAnswer("Recover");
        user.window().offerRecovery();
        QCOMPARE(layerSketch(user), "#.");
        QVERIFY(user.document().path().isEmpty());
    }

    void aFileChangedOnDiskIsLoadedUnlessThereAreUnsavedChanges() {
        User user;
        openFile(user);
        user.folder.write("map.fuse.yaml", writeNative(platformerMap({"==."})));
        QTRY_COMPARE(layerSketch(user), "==.");
        QVERIFY(!user.document().modified());

        user.drag({{2, 0}});
        const QByteArray theirs = writeNative(platformerMap({"^^^"}));
        user.folder.write("map.fuse.yaml", theirs);
        QTRY_VERIFY(user.sees("you have unsaved changes"));
        user.willAnswer("Cancel");
        user.press(QKeySequence::Save);
        QCOMPARE(user.folder.read("map.fuse.yaml"), theirs);
        QCOMPARE(layerSketch(user), "==#");
        user.click("Load the file");
        QCOMPARE(layerSketch(user), "^^^");
        user.press(QKeySequence::Undo);
        QCOMPARE(layerSketch(user), "==#");
    }

    void aSaveThatRunsOutOfRoomLeavesTheOldFileWholeAndTheEditsInTheWindow() {
        User user;
        Map map = platformerMap({"=.."});
        map.properties["padding"] = QString(200'000, u'x');
        const QByteArray before = writeNative(map);
        user.window().open(user.folder.write("map.fuse.yaml", before));
        user.drag({{2, 0}});
        user.willAnswer("OK");
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            const rlimit full{100'000, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &full);
            user.press(QKeySequence::Save);
        }
        QTRY_VERIFY(user.lastMessage.contains("was not saved"));
        QCOMPARE(user.folder.read("map.fuse.yaml"), before);
        QCOMPARE(layerSketch(user), "=.#");
        QVERIFY(user.document().modified());
    }

    void closingWithUnsavedChangesAsksFirst() {
        User user;
        openFile(user);
        user.drag({{2, 0}});
        user.willAnswer("Cancel");
        QVERIFY(!user.window().close());
        user.willAnswer("Save");
        QVERIFY(user.window().close());
        VERIFY_CONTAINS(user.folder.read("map.fuse.yaml"), "3 0 1");
    }
};

FUSEYARD_SUITE(SafetyTest);
#include "safety_test.moc"
