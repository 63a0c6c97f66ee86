#include "app/play/player_storage.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/native/tileset_file.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/storage/settings_file.h"
#include "gamecore/formats/storage/transaction.h"
#include "gamecore/games/bombeirb/formats/bombeirb_format.h"
#include "gamecore/map/identity.h"
#include "gamecore/replay/recording_file.h"
#include "gamecore/scene/swatch_sheet.h"
#include "hostpanel/client/pins.h"
#include "hostpanel/server/library/map_library.h"
#include "tests/faults/failing_disk.h"
#include "tests/support/editing.h"

#include <QDirIterator>
#include <QLoggingCategory>
#include <QScopeGuard>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace fuseyard;
using namespace fuseyard::test;
using Fault = FailingDisk::Fault;

/// Runs every kind of save with each of its system calls going wrong in turn.
class SavingTest : public QObject {
    Q_OBJECT

    using Files = std::map<QString, QByteArray>;
    using Save = std::function<Result<>()>;

    /// A way in which the program stores something.
    struct SaveKind {
        /// Stores the old data in the folder, and returns what stores the new.
        std::function<Save(const Folder&)> prepare;
        /// The files that a user looks at. Temporary ones beside them do not count.
        QStringList names;
        /// The map that is opened afterwards, which may undo the save.
        QString opened = {};
    };

    static constexpr uid_t anotherUser = 54321;

    static Map campaign(const char* row) { return bombeirbMap({{"P1", row}, {"02", row}, {"1Q", row}}); }

    static Save exporting(const Map& map, const MapLocation& place) {
        return [prepared = must(prepareExport(map, place, paintSwatches))] { return writeExport(prepared); };
    }

    static Save prepareMap(const Folder& folder) {
        const QString path = folder.write("m.fuse.yaml", writeNative(platformerMap({"P.F"})));
        return exporting(platformerMap({"P..F", "####"}), {Format::Native, path});
    }

    /// The map is so large that Qt writes it without buffering.
    static Save prepareLargeMap(const Folder& folder) {
        Map map = platformerMap({"P.F"});
        const QString path = folder.write("m.fuse.yaml", writeNative(map));
        map.properties["story"] = QString(100'000, u'x');
        return exporting(map, {Format::Native, path});
    }

    static Save prepareAnotherUsersMap(const Folder& folder) {
        const Save save = prepareMap(folder);
        ::chmod(qPrintable(folder.path()), 0777);
        ::chmod(qPrintable(folder.filePath("m.fuse.yaml")), 0666);
        return [save] {
            const bool changedUser = ::seteuid(anotherUser) == 0;
            const auto changeBack = qScopeGuard([changedUser] {
                if (changedUser)
                    std::ignore = ::seteuid(0);
            });
            return save();
        };
    }

    static Save prepareMapWithArt(const Folder& folder) {
        folder.write("m.fuse.yaml", writeNative(platformerMap({"P.F"})));
        Map map = platformerMap({"P.c.F"});
        map.nearby = {{"rules.lua", "return {}"}, {"ghost/idle.png", sheetImage({1, 1}) + QByteArray(50'000, 'x')}};
        return exporting(map, {Format::Native, folder.filePath("m.fuse.yaml")});
    }

    static Save prepareTiledMap(const Folder& folder) {
        const MapLocation place{Format::Tmx, folder.filePath("m.tmx")};
        must(exporting(platformerMap({"P.F", "###"}), place)());
        return exporting(platformerMap({"PcF", "=^#"}), place);
    }

    static Save prepareCampaign(const Folder& folder) {
        must(exporting(bombeirbMap({{"P1", "##"}, {"0Q", "##"}}), {bombeirb::fileFormat, folder.path()})());
        return exporting(campaign("TT"), {bombeirb::fileFormat, folder.path()});
    }

    static Save prepareShorterCampaign(const Folder& folder) {
        must(exporting(campaign("##"), {bombeirb::fileFormat, folder.path()})());
        OpenedMap opened = must(openMap(folder.path()));
        editKeepingIds(opened.map.levels, [&] { opened.map.levels.erase(opened.map.levels.begin() + 1); });
        return exporting(opened.map, opened.place);
    }

    static Save prepareTileset(const Folder& folder) {
        folder.write("a.png", sheetImage({2, 2}));
        Tileset tileset = must(
            openTileset(folder.write("a.tileset.yaml", "format: 1\nimage: a.png\ntile-width: 8\ntile-height: 8\n")));
        tileset.editTile(1).collision = Collision::Solid;
        return [tileset] { return saveTileset(tileset); };
    }

    static Save prepareSavedGame(const Folder& folder) {
        DrawnGame game(platformerMap({"P....F"}));
        must(PlayerStorage(folder.path()).save("slot", *game.content, game.world));
        game.run(20, "right");
        return [game, path = folder.path()] { return PlayerStorage(path).save("slot", *game.content, game.world); };
    }

    static Save prepareRecording(const Folder& folder) {
        const DrawnGame game(platformerMap({"P....F"}));
        LocalSession session(game.content, game.world, LocalSession::Cheats::Allowed);
        const QString path = folder.filePath("r.fusereplay");
        must(saveRecording(session.recording(), path));
        for (int tick = 0; tick < 700; ++tick)
            session.tick({});
        return [recording = session.recording(), path] { return saveRecording(recording, path); };
    }

    static Save prepareSettings(const Folder& folder) {
        const QString path = folder.write("settings.ini", "[player]\nname=Ada\n");
        return [path] {
            SettingsFile settings(path);
            settings.setValue("editor/recent", QStringList{"/a.fuse.yaml", "/b.fuse.yaml"});
            return settings.sync();
        };
    }

    static Save preparePin(const Folder& folder) {
        const Pins pins(folder.write("settings.ini", "[player]\nname=Ada\n"));
        return [pins] { return pins.set({"192.0.2.7", 7643}, {QByteArray(32, 'c'), QByteArray(32, 'k')}); };
    }

    static Save prepareCareer(const Folder& folder) {
        must(PlayerStorage(folder.path()).storeCareer("defence", {{"best", 5}}));
        return [path = folder.path()] { return PlayerStorage(path).storeCareer("defence", {{"experience", 90}}); };
    }

    static Save prepareUpload(const Folder& folder) {
        const auto library = std::make_shared<MapLibrary>(folder.path(), folder.filePath("maps"), OpenOptions());
        must(library->add("up", writeNative(bombeirbMap({{"PQ"}})), MapLibrary::Offering::UnlessFaulty));
        return [library] {
            return library->add("up", writeNative(bombeirbMap({{"P.Q"}})), MapLibrary::Offering::Withhold);
        };
    }

    static std::map<QString, SaveKind> kinds() {
        const QStringList levels{"data/game", "map/map_0", "map/map_1", "map/map_2"};
        std::map<QString, SaveKind> all{
            {"a map", {prepareMap, {"m.fuse.yaml"}}},
            {"a large map", {prepareLargeMap, {"m.fuse.yaml"}}},
            {"a map with its art", {prepareMapWithArt, {"m.fuse.yaml", "rules.lua", "ghost/idle.png"}, "m.fuse.yaml"}},
            {"a Tiled map with its image", {prepareTiledMap, {"m.tmx", "m.tiles.png"}, "m.tmx"}},
            {"a campaign, opened by its folder", {prepareCampaign, levels, "."}},
            {"a campaign, opened by a level", {prepareCampaign, levels, "map/map_0"}},
            {"a shorter campaign, opened by its file", {prepareShorterCampaign, levels, "data/game"}},
            {"a tileset", {prepareTileset, {"a.tileset.yaml"}}},
            {"a saved game", {prepareSavedGame, {"saves/slot.fusesave"}}},
            {"a recording", {prepareRecording, {"r.fusereplay"}}},
            {"settings", {prepareSettings, {"settings.ini"}}},
            {"a pin", {preparePin, {"settings.ini"}}},
            {"a career", {prepareCareer, {"careers.ini"}}},
            {"an upload", {prepareUpload, {"uploads/up.fuse.yaml", "rotation.yaml"}, "uploads/up.fuse.yaml"}}};
        // Only root can act as another user.
        if (::geteuid() == 0)
            all["another user's map"] = {prepareAnotherUsersMap, {"m.fuse.yaml"}, "m.fuse.yaml"};
        return all;
    }

    static Files filesIn(const Folder& folder, const QStringList& names) {
        Files files;
        for (const QString& name : names)
            if (QFileInfo::exists(folder.filePath(name)))
                files[name] = folder.read(name);
        return files;
    }

    static QStringList hiddenFilesIn(const Folder& folder) {
        QStringList names;
        for (QDirIterator each(folder.path(), {".*"}, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();)
            names << each.next();
        return names;
    }

    /// Returns the status that `waitpid` gives.
    static int inChildProcess(const std::function<bool()>& work) {
        const pid_t child = ::fork();
        if (child == 0) {
            std::signal(SIGINT, SIG_DFL);
            ::_exit(work() ? 0 : 1);
        }
        int status = 0;
        ::waitpid(child, &status, 0);
        return status;
    }

    /// Says whether the fault happened during a save, and what the save reported.
    struct Attempt {
        bool struck = false;
        bool reportedSuccess = false;
    };

    static Attempt attempt(const Save& save, const Folder& folder, int call, Fault fault) {
        if (fault == Fault::Once || fault == Fault::ForGood) {
            const FailingDisk disk(folder.path(), call, fault);
            const bool saved = save().has_value();
            return {disk.struck(), saved};
        }
        const int status = inChildProcess([&] {
            const FailingDisk disk(folder.path(), call, fault);
            return save().has_value();
        });
        return {WIFSIGNALED(status), status == 0};
    }

private slots:
    /// Qt warns about each lock file on the broken disk, which is expected here.
    void initTestCase() { QLoggingCategory::setFilterRules("default.warning=false"); }

    void aSaveLeavesTheOldDataOrTheNewWhole_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("fault");
        constexpr std::array faultNames{"one call fails", "the disk stays broken", "killed", "Ctrl+C"};
        for (const auto& [name, kind] : kinds())
            for (int fault = 0; fault < countOf(faultNames); ++fault)
                QTest::addRow("%s: %s", qPrintable(name), at(faultNames, fault)) << name << fault;
    }

    void aSaveLeavesTheOldDataOrTheNewWhole() {
        QFETCH(const QString, name);
        QFETCH(const int, fault);
        const SaveKind kind = kinds().at(name);
        const Folder reference;
        const Save whole = kind.prepare(reference);
        const Files before = filesIn(reference, kind.names);
        must(whole());
        const Files after = filesIn(reference, kind.names);
        QVERIFY(before != after);
        QCOMPARE(hiddenFilesIn(reference), QStringList());

        constexpr int mostCalls = 300;
        int call = 0;
        for (; call < mostCalls; ++call) {
            const Folder folder;
            const Attempt outcome = attempt(kind.prepare(folder), folder, call, static_cast<Fault>(fault));
            // After these faults the program could not roll back by itself, so that happens when the map is opened.
            const bool needsRecovery =
                static_cast<Fault>(fault) == Fault::Kill || static_cast<Fault>(fault) == Fault::ForGood;
            if (needsRecovery && !kind.opened.isEmpty())
                must(openMap(folder.filePath(kind.opened)));
            const Files found = filesIn(folder, kind.names);
            const QByteArray where = "at call " + QByteArray::number(call);
            if (found != after) {
                QVERIFY2(found == before, where);
                QVERIFY2(!outcome.reportedSuccess, where);
            }
            if (!outcome.struck) {
                QVERIFY2(outcome.reportedSuccess, where);
                break;
            }
        }
        // At least a write, a flush and a rename were there to fail.
        QVERIFY(call >= 3);
        QVERIFY(call < mostCalls);
    }

    void undoingSparesAFileThatWasChangedSince() {
        int spared = 0;
        for (int call = 0; call < 300; ++call) {
            const Folder folder;
            const Save save = prepareCampaign(folder);
            const QByteArray before = folder.read("map/map_0");
            if (!attempt(save, folder, call, Fault::Kill).struck)
                break;
            if (folder.read("map/map_0") == before)
                continue;
            folder.write("map/map_0", "1 x 1\n0\n");
            must(openMap(folder.filePath("map/map_0")));
            QCOMPARE(folder.read("map/map_0"), "1 x 1\n0\n");
            ++spared;
        }
        QVERIFY(spared > 0);
    }

    void aStrangersUndoLogReachesNoOtherFolder() {
        const Folder folder;
        folder.write("private.txt", {});
        const QString map = folder.write("download/m.fuse.yaml", writeNative(platformerMap({"P.F"})));
        folder.write("download/.fuseyard-save.json", R"({"format": 1, "token": "t", "folders": [".", ".."], "files": [
            {"name": "../private.txt", "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"}]})");
        must(openMap(map));
        QVERIFY(QFileInfo::exists(folder.filePath("private.txt")));
    }

    void aReadOnlyLevelKeepsTheWholeCampaignAsItWas() {
        const Folder folder;
        const Save save = prepareCampaign(folder);
        const QStringList names{"data/game", "map/map_0", "map/map_1", "map/map_2"};
        const Files before = filesIn(folder, names);
        ::chmod(qPrintable(folder.filePath("map/map_1")), 0444);
        const int status = inChildProcess([&] {
            // Nothing is read-only for root.
            if (::geteuid() == 0)
                for (const char* name : {".", "data", "map", "data/game", "map/map_0", "map/map_1"})
                    std::ignore = ::chown(qPrintable(folder.filePath(name)), anotherUser, anotherUser);
            return (::geteuid() != 0 || ::setuid(anotherUser) == 0) &&
                   errorOf(save()).contains("map_1: cannot be written: it is read-only");
        });
        QCOMPARE(status, 0);
        QVERIFY(filesIn(folder, names) == before);
    }

    void aFileKeepsItsOwnerAndItsPermissions() {
        if (::geteuid() != 0)
            QSKIP("Only root can give a file to another user.");
        const Folder folder;
        const Save save = prepareTiledMap(folder);
        const QString single = folder.write("single", "old");
        for (const QString& path : {single, folder.filePath("m.tmx")}) {
            QCOMPARE(::chown(qPrintable(path), anotherUser, anotherUser + 1), 0);
            ::chmod(qPrintable(path), 0640);
        }
        must(save());
        must(writeFile(single, "new"));
        for (const QString& path : {single, folder.filePath("m.tmx")}) {
            struct stat status{};
            QCOMPARE(::stat(qPrintable(path), &status), 0);
            QCOMPARE(status.st_uid, anotherUser);
            QCOMPARE(status.st_gid, anotherUser + 1);
            QCOMPARE(status.st_mode & 0777, 0640U);
        }
        const Folder shared;
        must(prepareAnotherUsersMap(shared)());
        QCOMPARE(QFileInfo(shared.filePath("m.fuse.yaml")).ownerId(), 0U);
    }

    void aLinkStaysALink() {
        const Folder folder;
        folder.write("real/a", "old");
        QVERIFY(QFile::link("real/a", folder.filePath("a")));
        must(writeFile(folder.filePath("a"), "new"));
        QCOMPARE(folder.read("real/a"), "new");
        must(changeFiles({{folder.filePath("a"), "newer"}, {folder.filePath("b"), "b"}}));
        QCOMPARE(folder.read("real/a"), "newer");
        QVERIFY(QFileInfo(folder.filePath("a")).isSymLink());
    }

    void aPipeIsWrittenIntoAndNeverReplaced() {
        const Folder folder;
        const QByteArray path = QFile::encodeName(folder.filePath("pipe"));
        QCOMPARE(::mkfifo(path, 0600), 0);
        VERIFY_CONTAINS(errorOf(changeFiles({{path, "a"}, {folder.filePath("b"), "b"}})), "not a plain file");
        VERIFY_CONTAINS(errorOf(writeFile(path, "hello")), "no program is reading it");
        QFile reader;
        QVERIFY(reader.open(::open(path, O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        must(writeFile(path, "hello"));
        QCOMPARE(reader.readAll(), "hello");
        struct stat status{};
        QCOMPARE(::stat(path, &status), 0);
        QVERIFY(S_ISFIFO(status.st_mode));
    }

    void settingsThatCouldNotBeWrittenAreWrittenNextTime() {
        const Folder folder;
        SettingsFile mine(folder.write("settings.ini", "[player]\nname=Ada\n[keys]\njump=32\n"));
        mine.setValue("window/theme", "light");
        mine.removeGroup("keys");
        {
            const FailingDisk disk(folder.path(), 0, Fault::ForGood);
            QVERIFY(!mine.sync());
        }
        SettingsFile other(folder.filePath("settings.ini"));
        other.setValue("player/name", "Zoe");
        must(other.sync());
        must(mine.sync());
        QCOMPARE(folder.read("settings.ini"), "[player]\nname=Zoe\n\n[window]\ntheme=light\n");
    }
};

FUSEYARD_SUITE(SavingTest);
#include "saving_test.moc"
