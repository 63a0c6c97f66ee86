#include "editor/commands/tileset_commands.h"
#include "editor/widgets/sheet_view.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/native/tileset_file.h"
#include "tests/support/editing.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>

using namespace fuseyard;
using namespace fuseyard::test;

/// A designer's own tilesets: making, editing, sharing and reloading them.
class TilesetsTest : public QObject {
    Q_OBJECT

    const QByteArray m_tileset =
        "format: 1\nname: Cave\nimage: cave.png\ntile-width: 8\ntile-height: 8\n"
        "tiles:\n  - {at: [1, 1], collision: solid, frames: [[1, 1], [0, 0]], frame-ticks: 30}\n";
    const QByteArray m_map =
        "format: 1\ngame: platformer\ntilesets:\n  - {first-id: 1, source: art/cave.tileset.yaml}\n"
        "levels:\n  - width: 2\n    height: 1\n    layers:\n      - tiles: |\n          258 0\n";

    QString writeMap(const Folder& folder) const {
        folder.write("art/cave.png", sheetImage({2, 2}));
        folder.write("art/cave.tileset.yaml", m_tileset);
        return folder.write("map.fuse.yaml", m_map);
    }
    static void choose(SheetView& sheet, Cell from, Cell to) {
        QTest::mousePress(&sheet, Qt::LeftButton, {}, sheet.rectOf(from).center());
        QTest::mouseMove(&sheet, sheet.rectOf(to).center());
        QTest::mouseRelease(&sheet, Qt::LeftButton, {}, sheet.rectOf(to).center());
    }
    static void pushButton(QWidget& dialog, const QString& text) {
        for (QPushButton* button : dialog.findChildren<QPushButton*>())
            if (button->text().remove(u'&') == text)
                QTest::mouseClick(button, Qt::LeftButton);
    }

private slots:
    void anImageBecomesATerrainThatChoosesItsEdgesAndCorners() {
        User user;
        user.edit(blankMap(6, 5));
        user.willChooseFile(user.folder.write("rock.png", sheetImage({3, 3}, 1, 2)));
        user.onNextDialog([](QWidget& dialog) {
            const std::map<QString, int> lengths{{"Tile width", 8}, {"Tile height", 8}, {"Margin", 1}, {"Spacing", 2}};
            for (QDoubleSpinBox* field : dialog.findChildren<QDoubleSpinBox*>())
                if (lengths.contains(field->accessibleName()))
                    field->setValue(lengths.at(field->accessibleName()));
            choose(*dialog.findChild<SheetView*>(), {0, 0}, {2, 2});
            QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Down);
            pushButton(dialog, "Make a terrain");
            pushButton(dialog, "Save");
        });
        user.command("new from an image");
        VERIFY_CONTAINS(user.folder.read("rock.tileset.yaml"),
                        "{at: [0, 0], collision: solid, terrain: Terrain 1, neighbours: [e, se, s]}");

        // The new terrain has a swatch, and the brush has taken it up.
        QCOMPARE(user.canvas().toolbox().label(), "Terrain 1");
        user.drag({{1, 1}, {4, 1}, {4, 2}, {1, 2}, {1, 3}, {4, 3}});
        QCOMPARE(layerSketch(user), "......|.####.|.####.|.####.|......");
        for (const auto& [cell, place] :
             {std::pair(Cell{1, 1}, Cell{0, 0}), {{3, 1}, {1, 0}}, {{2, 2}, {1, 1}}, {{4, 3}, {2, 2}}})
            QCOMPARE(shownColour(user, cell), colourAt(place));
        user.press(Qt::Key_E);
        user.drag({{4, 1}, {4, 3}});
        QCOMPARE(shownColour(user, {3, 2}), colourAt({2, 1}));

        // A tile from the sheet is painted as it is, unless the terrain mode is on.
        choose(*user.window().findChild<SheetView*>(), {0, 0}, {0, 0});
        user.press(Qt::Key_B);
        user.drag({{4, 2}});
        QCOMPARE(shownColour(user, {3, 2}), colourAt({2, 1}));
        user.press(Qt::Key_T);
        user.drag({{4, 1}, {4, 3}});
        QCOMPARE(shownColour(user, {3, 2}), colourAt({1, 1}));

        // What it replaces gets edges too, and a row that the terrain has no tiles for takes those of the top.
        const TileValue ground = user.document().map().idOf("meadow", "ground");
        user.document().editLevel("Clear", [&](Level& level) {
            level.layers[0].tiles = TileGrid(level.size);
            level.layers[0].tiles.fill({1, 2}, 4, ground);
        });
        user.onNextDialog([](QWidget& dialog) {
            fillField(dialog, "With", "Terrain 1");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.command("replace a tile");
        user.hover({0, 0});
        for (const auto& [x, column] : {std::pair(1, 0), {2, 1}, {3, 1}, {4, 2}})
            QCOMPARE(shownColour(user, {x, 2}), colourAt({column, 0}));
    }

    void tilesAreChosenWithTheArrowsAndEscAsksAboutChanges() {
        User user;
        user.window().open(writeMap(user.folder));
        user.onNextDialog([](QWidget& dialog) {
            auto* sheet = dialog.findChild<SheetView*>();
            QTest::keyClick(sheet, Qt::Key_Down);
            QTest::keyClick(sheet, Qt::Key_Right, Qt::ShiftModifier);
            QCOMPARE(sheet->selection(), QRect(0, 1, 2, 1));
            pushButton(dialog, "Make a terrain");
            QTimer::singleShot(0, &dialog, [&dialog] { QTest::keyClick(&dialog, Qt::Key_Escape); });
        });
        user.willAnswer("Save");
        user.command("tileset edit cave");
        VERIFY_CONTAINS(user.lastMessage, "Save the changes");
        VERIFY_CONTAINS(user.folder.read("art/cave.tileset.yaml"), "Terrain 1");
    }

    void aMapNamesItsTilesetByARelativePathAndTheTilesetFileKeepsItsBytes() {
        const Folder folder;
        const Map map = must(openMap(writeMap(folder))).map;
        must(saveMap(map, folder.write("deep/copy.fuse.yaml", {})));
        VERIFY_CONTAINS(folder.read("deep/copy.fuse.yaml"), "../art/cave.tileset.yaml");
        QVERIFY(must(openMap(folder.filePath("deep/copy.fuse.yaml"), {.allowedFolders = {folder.path()}})).map == map);
        must(saveTileset(*map.tilesets[0].tileset));
        QCOMPARE(folder.read("art/cave.tileset.yaml"), m_tileset);
    }

    void aMapTravelsWithItsImagesAndAStrangersMapTouchesNoFile() {
        const Folder folder;
        const Map map = must(openMap(writeMap(folder))).map;
        Warnings warnings;
        const Map sent = must(parseNative(writeNative(map), warnings));
        QCOMPARE(sent.tilesets[0].tileset->art, map.tilesets[0].tileset->art);
        QVERIFY(sent.tilesets[0].tileset->tiles == map.tilesets[0].tileset->tiles);
        QVERIFY(!parseNative(writeNative(map, QDir::rootPath()), warnings));

        folder.write("art/cave.png", "not a picture, but a secret");
        QVERIFY(!writeNative(must(openMap(folder.filePath("map.fuse.yaml"))).map)
                     .contains(QByteArray("not a picture").toBase64().chopped(4)));
    }

    void anAnimatedTileShowsItsFramesInTurnAndSceneryFollowsTheCameraInPart() {
        const Folder folder;
        Map map = must(openMap(writeMap(folder))).map;
        SpriteCache sprites;
        LevelScene scene(sprites, Audience::Player);
        const auto colour = [&](Tick tick, int x) {
            scene.setLevel(map, 0);
            scene.setTiles(std::array{map.levels[0].layers[0].tiles}, tick);
            scene.setVisibleArea({64, 0, 64, 32});
            QImage image(64, 32, QImage::Format_RGB32);
            QPainter painter(&image);
            scene.render(&painter, image.rect(), image.rect());
            return image.pixelColor(x, 16);
        };
        QCOMPARE(colour(29, 16), colourAt({1, 1}));
        QCOMPARE(colour(30, 16), colourAt({0, 0}));
        map.levels[0].layers[0].parallax = 0.5;
        QCOMPARE(colour(0, 16), colourAt({1, 1}));
        map.levels[0].layers[0].solid = false;
        QCOMPARE(colour(0, 48), colourAt({1, 1}));
    }

    void aChangedImageIsReloadedAndScramblesNothingEvenAfterUndo() {
        User user;
        user.window().open(writeMap(user.folder));
        user.press(Qt::Key_E);
        user.drag({{0, 0}});
        user.folder.write("art/cave.png", sheetImage({5, 3}));
        QTRY_COMPARE(user.document().map().tilesets[0].tileset->image.value_or(TileImage()).file.bytes,
                     sheetImage({5, 3}));
        user.press(QKeySequence::Undo);
        QCOMPARE(user.document().map().tilesets[0].tileset->image.value_or(TileImage()).file.bytes, sheetImage({5, 3}));
        QCOMPARE(shownColour(user, {0, 0}), colourAt({1, 1}));
        QVERIFY(!user.document().modified());
    }

    void aRequestToEditATilesetThatIsGoneDoesNothing() {
        User user;
        user.edit(blankMap(2, 1));
        editTileset(user.canvas(), 4711);
        QVERIFY(!user.document().modified());
    }

    void aMissingImageOffersLocateAndCostsNoTile() {
        User user;
        const QString path = writeMap(user.folder);
        QFile::rename(user.folder.filePath("art/cave.png"), user.folder.filePath("moved.png"));
        user.window().open(path);
        QCOMPARE(layerSketch(user), "#.");
        user.willChooseFile(user.folder.filePath("moved.png"));
        user.click("Locate...");
        QCOMPARE(shownColour(user, {0, 0}), colourAt({1, 1}));
        QVERIFY(!user.sees("is missing"));
        VERIFY_CONTAINS(user.folder.read("art/cave.tileset.yaml"), "../moved.png");
    }

    void bombeirbTakesASharedTilesetAsSceneryOverItsCells() {
        User user;
        writeMap(user.folder);
        user.edit(bombeirbMap({{"P.Q"}}));
        user.willChooseFile(user.folder.filePath("art/cave.tileset.yaml"));
        user.command("add one from a file");
        choose(*user.window().findChild<SheetView*>(), {1, 1}, {1, 1});
        user.drag({{1, 0}});
        QCOMPARE(shownColour(user, {1, 0}), colourAt({1, 1}));
        QCOMPARE(DrawnGame(user.document().map()).run(30, "right").world.match.status, Status::Won);
    }

    void aFaultInATilesetIsNamedWithItsLine() {
        const Folder folder;
        for (const auto& [from, to, cause] : {std::tuple("format: 1", "format: 3", ":1: the tileset has format 3"),
                                              {"solid", "soldi", ":7: \"collision\" must be"},
                                              {"tile-width", "tile-widht", ":4: the key"}})
            VERIFY_CONTAINS(errorOf(openTileset(folder.write("t.yaml", QByteArray(m_tileset).replace(from, to)))),
                            cause);
    }
};

FUSEYARD_SUITE(TilesetsTest);
#include "tilesets_test.moc"
