#include "gamecore/formats/native/native.h"
#include "gamecore/replay/recording_file.h"
#include "hostpanel/server/library/map_library.h"
#include "tests/support/editing.h"
#include "tests/support/program.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// What commands may write over, and what they may pack.
class FilesTest : public QObject {
    Q_OBJECT

    const QByteArray m_photo = sheetImage({3, 2});

    /// Returns the text of a race whose image layer shows `picture`.
    static QByteArray mapShowing(const QByteArray& picture) {
        return writeNative(platformerMap({"P..F", "####"}))
            .replace("    layers:\n",
                     "    layers:\n      - {name: Sky, solid: false, image: {source: \"" + picture + "\"}}\n");
    }

    bool holdsThePhoto(const QByteArray& packed) const { return packed.contains(m_photo.toBase64()); }

private slots:
    void noCommandWritesOverWhatItReads_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        const auto row = [](const char* command, const char* file) { QTest::newRow(command) << command << file; };
        row("render m.fuse.yaml m.fuse.yaml", "m.fuse.yaml");
        row("render m.fuse.yaml ./link", "m.fuse.yaml");
        row("render m.fuse.yaml sky.png", "sky.png");
        row("solve m.fuse.yaml --out m.fuse.yaml", "m.fuse.yaml");
        row("simulate m.fuse.yaml --inputs in.txt --record in.txt", "in.txt");
        row("simulate m.fuse.yaml --inputs in.txt --script s.lua --record s.lua", "s.lua");
        row("convert m.fuse.yaml m.fuse.yaml --to tmx", "m.fuse.yaml");
        row("convert m.fuse.yaml sky.png --to native", "sky.png");
        row("convert m.fuse.yaml c.yaml --config c.yaml", "c.yaml");
        row("convert b.fuse.yaml b.fuse.yaml --topdown", "b.fuse.yaml");
        row("convert p p/map/map_0 --to native", "p/map/map_0");
        row("solve p --out p/data/game", "p/data/game");
    }

    void noCommandWritesOverWhatItReads() {
        QFETCH(const QString, command);
        QFETCH(const QString, file);
        const Folder folder;
        folder.write("m.fuse.yaml", mapShowing("sky.png"));
        folder.write("b.fuse.yaml", writeNative(bombeirbMap({{"P.Q"}})));
        folder.write("sky.png", m_photo);
        folder.write("in.txt", "5 right\n");
        folder.write("s.lua", "return {}\n");
        folder.write("c.yaml", "format: 1\nname: Mine\n");
        QVERIFY(QFile::link("m.fuse.yaml", folder.filePath("link")));
        QCOMPARE(runProgram(folder, "convert b.fuse.yaml p --to bombeirb").status, 0);
        const QByteArray before = folder.read(file);
        const Outcome outcome = runProgram(folder, command);
        VERIFY_CONTAINS(outcome.error, "this command reads that file");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(folder.read(file), before);
    }

    void anOutputBesideACampaignCanBeWrittenAgain() {
        const Folder folder;
        folder.write("p/map_0", "3 x 1\n0 0 24\n");
        folder.write("p/map_1", "3 x 1\n0 0 0\n");
        QCOMPARE(runProgram(folder, "render p p/view.png").status, 0);
        QCOMPARE(runProgram(folder, "render p p/view.png").status, 0);
    }

    void aCommandListsTheOtherFilesThatItReplaces() {
        const Folder folder;
        folder.write("m.fuse.yaml", writeNative(platformerMap({"P..F", "####"})));
        QVERIFY(!runProgram(folder, "convert m.fuse.yaml a.tmx").error.contains("replaced"));
        folder.write("a.tiles.png", m_photo);
        folder.write("a.tmx", "old");
        const Outcome outcome = runProgram(folder, "convert m.fuse.yaml a.tmx");
        QCOMPARE(outcome.error.count("replaced"), 1);
        VERIFY_CONTAINS(outcome.error, "a.tiles.png");
    }

    void aResultThatStandardOutputDoesNotTakeIsAFailure() {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(programPath(), {"info", "sunny-meadow", "--json"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
    }

    void aPictureFromOutsideIsPackedOnlyWhenItsFolderIsAllowed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("a path") << mapShowing("../private/photo.png");
        QTest::newRow("a link") << mapShowing("link.png");
        QTest::newRow("a linked folder") << mapShowing("art/photo.png");
        QTest::newRow("a tileset") << writeNative(platformerMap({"P..F", "####"}))
                                          .replace("levels:",
                                                   "  - {first-id: 100000, source: a.tileset.yaml}\nlevels:");
    }

    void aPictureFromOutsideIsPackedOnlyWhenItsFolderIsAllowed() {
        QFETCH(const QByteArray, text);
        const Folder folder;
        folder.write("private/photo.png", m_photo);
        folder.write("in.txt", "5\n");
        const QString path = folder.write("maps/m.fuse.yaml", text);
        folder.write("maps/a.tileset.yaml", "format: 1\nimage: ../private/photo.png\ntile-width: 8\ntile-height: 8\n");
        QVERIFY(QFile::link("../private/photo.png", folder.filePath("maps/link.png")));
        QVERIFY(QFile::link("../private", folder.filePath("maps/art")));

        for (const char* command :
             {"convert maps/m.fuse.yaml out --to packed", "simulate maps/m.fuse.yaml --inputs in.txt --record out"}) {
            const Outcome refused = runProgram(folder, command);
            VERIFY_CONTAINS(refused.error, "private/photo.png");
            VERIFY_CONTAINS(refused.error, "--allow-folder");
            QVERIFY(!QFileInfo::exists(folder.filePath("out")));
        }
        QVERIFY(!holdsThePhoto(packForPlay(must(openMap(path)).map)));
        const std::vector<LibraryMap> maps = must(MapLibrary(folder.path(), folder.filePath("maps"), {}).scan());
        QVERIFY(!findNamed(maps, "m")->hostedMap);
        VERIFY_CONTAINS(findNamed(maps, "m")->problems.at(0).message, "outside the server's folder");

        QCOMPARE(runProgram(folder, "convert maps/m.fuse.yaml out --to packed --allow-folder private").status, 0);
        QVERIFY(holdsThePhoto(folder.read("out")));
    }

    void aGitWorkTreeIsOneProjectButNotForAServer() {
        const Folder folder;
        folder.write("game/.git/HEAD", "ref: refs/heads/main\n");
        folder.write("game/art/photo.png", m_photo);
        folder.write("game/maps/m.fuse.yaml", mapShowing("../art/photo.png"));
        QCOMPARE(runProgram(folder, "convert game/maps/m.fuse.yaml out --to packed").status, 0);
        QVERIFY(holdsThePhoto(folder.read("out")));
        const std::vector<LibraryMap> maps = must(MapLibrary(folder.path(), folder.filePath("game/maps"), {}).scan());
        QVERIFY(!findNamed(maps, "m")->hostedMap);
    }

    void anEmptiedRotationOffersNothing() {
        const Folder folder;
        folder.write("rotation.yaml", {});
        VERIFY_CONTAINS(errorOf(MapLibrary(folder.path(), folder.filePath("maps"), {}).scan()), "is empty");
    }

    void aServerSendsWhatLiesInItsFolderAndFollowsNoLinkOutOfIt() {
        const Folder folder;
        folder.write("maps/art/photo.png", m_photo);
        folder.write("maps/m.fuse.yaml", mapShowing("art/photo.png"));
        QVERIFY(QFile::link(folder.write("private/secret.fuse.yaml", writeNative(platformerMap({"P.F"}))),
                            folder.filePath("maps/linked.fuse.yaml")));
        const std::vector<LibraryMap> maps = must(MapLibrary(folder.path(), folder.filePath("maps"), {}).scan());
        QVERIFY(holdsThePhoto(findNamed(maps, "m")->hostedMap->file));
        QVERIFY(!findNamed(maps, "linked")->hostedMap);
    }
};

FUSEYARD_SUITE(FilesTest);
#include "files_test.moc"
