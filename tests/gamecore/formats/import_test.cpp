#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/games/platformer/formats/classic_format.h"
#include "tests/support/drawn_game.h"
#include "tests/support/editing.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks opening Bombeirb files and classic platformer maps, and the limits that apply to every format.
class ImportTest : public QObject {
    Q_OBJECT

    const QByteArray m_classic = R"(map_width: 320
map_height: 480
objects:
  - collision: true
    s_rect: {x: 96, y: 0, w: 32, h: 32}
    d_rect_list:
      - d_rect: {repeat_h: 10, repeat_v: 1, x: 0, y: 448, w: 32, h: 32}
      - d_rect: {repeat_h: 2, repeat_v: 1, x: 201, y: 100, w: 32, h: 32}
player_spawnpoints: [{x: 40, y: 404}]
item_spawnpoints: [{x: 300, y: 0}]
)";

private slots:
    void aCampaignOpensFromItsFileOrItsFolder() {
        const Folder folder;
        folder.write("map/easy_0", "3:2\n0 16 51\n0 0 96\n");
        folder.write("map/easy_1", "2:1\r\n49 24\r\n");
        for (const QString& path : {folder.write("data/game", "2\n0:1,1\neasy\n"), folder.path()}) {
            const DrawnGame game(must(openMap(path)).map);
            QCOMPARE(sketch(game.world, 0), ".#1|.PM");
            QCOMPARE(sketch(game.world, 1), "0Q");
        }
    }

    void theDialectIsGuessedFromTheWholeFolderAndCanBeOverruled() {
        const Folder folder;
        folder.write("map_1", "3:1\n17 18 20\n");
        const QString path = folder.write("map_0", "2:1\n0 20\n");
        QCOMPARE(sketch(DrawnGame(must(openMap(path)).map).world), "PQ");
        QCOMPARE(sketch(DrawnGame(must(openMap(path, {.gameOptions = {{"dialect", "spec"}}})).map).world), "PT");
    }

    void aBrokenLevelIsRefusedByItsOwnName() {
        const Folder folder;
        folder.write("easy_0", "2:1\n0 0\n");
        const QString broken = folder.write("easy_1", "2:2\n0 0\n0 zero\n");
        VERIFY_CONTAINS(errorOf(openMap(broken)), broken + ":3:");
        VERIFY_CONTAINS(errorOf(openMap(folder.write("game", "3\n0:0,0\neasy\n"))), "easy_2");
    }

    void aBrokenFileDoesNotBlockItsFolder() {
        const Folder folder;
        folder.write("easy_0", "2:1\n0 0\n");
        const QString broken = folder.write("easy_1", "2:2\n0 0\n0 zero\n");
        folder.write("easy_2", "2:1\n0 24\n");
        OpenedMap opened = must(openMap(folder.path()));
        VERIFY_CONTAINS(opened.warnings.at(0).toString(), broken + ":3:");
        opened.map.levels.at(2).layers[0].tiles.set({0, 0}, 16);
        must(writeExport(must(prepareExport(opened.map, opened.place, {}))));
        QCOMPARE(folder.read("easy_1"), "2:2\n0 0\n0 zero\n");
        QCOMPARE(folder.read("easy_2"), "2:1\n16 24\n");
        opened.map.levels.at(1).layers[0].tiles.set({0, 0}, 24);
        const Export replacing = must(prepareExport(opened.map, opened.place, {}));
        VERIFY_CONTAINS(replacing.losses.at(0).cause, "easy_1 holds could not be read");
    }

    void theSizeOfALevelIsReadInEveryCommonForm() {
        const Folder folder;
        for (const QByteArray size : {"3,2", "3 2", "3*2", "3\n2", "(3, 2)", "width=3 height=2", "3:2\n1"}) {
            const Result<OpenedMap> opened = openMap(folder.write("map_0", size + "\n0 16 0\n0 0 24\n"));
            QVERIFY2(opened && opened->map.levels[0].size == (GridSize{3, 2}), size);
        }
    }

    void aRepairDropsNoRow() {
        const Folder folder;
        const Map map = must(openMap(folder.write("map_0", "3:2\n0 16 0\n0 0 0\n0 0 24\n"), {.repair = true})).map;
        QCOMPARE(sketch(DrawnGame(map).world), "P#.|...|..Q");
    }

    void aFolderWithoutACampaignFileHasNoError() {
        const Folder folder;
        folder.write("map_0", "3:1\n0 0 24\n");
        QCOMPARE(validateMap(must(openMap(folder.path())).map).errorCount(), 0);
    }

    void aClassicMapKeepsOffGridBlocksExactly() {
        const Folder folder;
        DrawnGame game(must(openMap(folder.write("old.yaml", m_classic))).map);
        QVERIFY(game.first<Solid>().body().box() == (Box{201_u, 100_u, 64_u, 32_u}));
        QCOMPARE(game.run(10).body().box().bottom(), 448_u);
    }

    void aClassicMapGetsTheClassicJumpOf300Units() {
        const Folder folder;
        DrawnGame game(must(openMap(folder.write("old.yaml", m_classic))).map);
        game.run(1, "jump").runUntil([&] { return game.body().vy >= 0_u; });
        QCOMPARE(448_u - game.body().box().bottom(), 300_u);
    }

    void importingTwiceGivesTheSameBytes() {
        const Folder folder;
        const QString path = folder.write("old.yaml", m_classic);
        QCOMPARE(writeNative(must(openMap(path)).map), writeNative(must(openMap(path)).map));
    }

    void whatIsNoMapIsRefused() {
        const Folder folder;
        VERIFY_CONTAINS(errorOf(openMap(folder.write("a.png", QByteArray("\x89PNG\0\0", 6)))), "not a text file");
        VERIFY_CONTAINS(errorOf(openMap(folder.write("b.yaml", "colour: red\n"))), "not a map");
        VERIFY_CONTAINS(errorOf(openMap(folder.filePath("missing"))), "no such file");
    }

    void aLargeLevelBelongsToItsSeries() {
        const Folder folder;
        folder.write("map_0", "2:1\n0 0\n");
        folder.write("map_1", "750:750\n" + (QByteArray("0 ").repeated(750) + '\n').repeated(750));
        QVERIFY(must(openMap(folder.path())).map.levels.at(1).size == (GridSize{750, 750}));
    }

    void overlappingClassicRectanglesAreSavedAsTheyWere() {
        const Folder folder;
        const QByteArray column =
            "  - {name: column, collision: true, s_rect: {x: 192, y: 62, w: 32, h: 32}, d_rect_list: "
            "[{d_rect: {repeat_h: 1, repeat_v: 2, x: 0, y: 448, w: 32, h: 32}}]}\nplayer_";
        const OpenedMap opened =
            must(openMap(folder.write("old.yaml", QByteArray(m_classic).replace("player_", column))));
        const QByteArray saved = must(prepareExport(opened.map, opened.place, {})).files.at(0).second;
        QVERIFY(saved.contains("repeat_h: 10"));
        QVERIFY(saved.contains("name: column"));
        QVERIFY(saved.count("collision:") == 3);
    }

    void aClassicFileHasNeitherBarriersNorPlainColours() {
        Map map = platformerMap({"P ", "##"});
        map.levels[0].backdrop = "#102030";
        map.levels[0].addObject({{}, "barrier"}, 0);
        QStringList losses;
        for (const Diagnostic& loss : must(prepareExport(map, {classic::fileFormat, "never.yaml"}, {})).losses)
            losses << loss.cause;
        VERIFY_CONTAINS(losses.join(' '), "barriers");
        VERIFY_CONTAINS(losses.join(' '), "backdrop");
    }

    void whatCouldNotBeOpenedAgainIsNotWritten() {
        Map map = platformerMap({"P ", "##"});
        Object coin{"a", "coin"};
        for (int field = 0; field < 1000; ++field)
            coin.properties[QString::number(field)] = "1";
        map.levels[0].objects.edit().resize(1001, coin);
        VERIFY_CONTAINS(errorOf(prepareExport(map, {Format::Native, "never.fuse.yaml"}, {})),
                        "could not be opened again");
    }

    void theImagesOfTilesetFilesCountTowardsOneLimit() {
        const Folder folder;
        QByteArray tilesets = "tilesets:\n";
        for (const QByteArray name : {"1", "2"}) {
            folder.write(name + ".png", sheetImage({1, 1}).leftJustified(25 << 20));
            folder.write(name + ".tileset.yaml", "format: 1\nimage: " + name + ".png\ntile-width: 8\ntile-height: 8\n");
            tilesets += "  - {first-id: " + name + "00000, source: " + name + ".tileset.yaml}\n";
        }
        const QByteArray text = "format: 1\ngame: platformer\n" + tilesets + "levels: [{width: 1, height: 1}]\n";
        VERIFY_CONTAINS(errorOf(openMap(folder.write("big.fuse.yaml", text))), "48 MiB");
    }
};

FUSEYARD_SUITE(ImportTest);
#include "import_test.moc"
