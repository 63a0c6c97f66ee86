#include "gamecore/formats/json/json_text.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/formats/storage/files.h"
#include "tests/support/drawn_game.h"
#include "tests/support/editing.h"
#include "tests/support/formats.h"
#include "tests/support/rule_maps.h"
#include "tests/support/verdicts.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks old LDtk projects, worlds whose levels touch, and saving into a project.
class LdtkWorldsTest : public QObject {
    Q_OBJECT

    const Folder m_folder;

    /// `#` is a wall, `P` the player and `F` the exit. The place is in cells.
    static QString levelText(const QString& name, Cell place, const Drawing& rows) {
        const GridSize size{countOf(rows.front()), countOf(rows)};
        QStringList values;
        QStringList entities;
        forEachCell(size, [&](Cell cell) {
            const char letter = at(at(rows, cell.y), cell.x);
            values << (letter == '#' ? "1" : "0");
            if (letter == 'P' || letter == 'F')
                entities << QString(R"({"__identifier": "%1", "iid": "%1", "__grid": [%2,%3], "px": [%4,%5], )"
                                    R"("__pivot": [0,0], "width": 16, "height": 16, "fieldInstances": [)"
                                    R"({"__identifier": "speed", "__type": "Int", "__value": 3, )"
                                    R"("realEditorValues": []}]})")
                                .arg(letter == 'P' ? "Player" : "Exit")
                                .arg(cell.x)
                                .arg(cell.y)
                                .arg(cell.x * 16)
                                .arg(cell.y * 16);
        });
        return QString(R"({"identifier": "%1", "worldX": %2, "worldY": %3, "pxWid": %4, "pxHei": %5, )"
                       R"("layerInstances": [{"__identifier": "Things", "__type": "Entities", "layerDefUid": 1, )"
                       R"("__gridSize": 16, "entityInstances": [%6]}, {"__identifier": "Walls", "__type": "IntGrid", )"
                       R"("layerDefUid": 2, "__gridSize": 16, "__cWid": %7, "__cHei": %8, "intGridCsv": [%9]}]})")
            .arg(name)
            .arg(place.x * 16)
            .arg(place.y * 16)
            .arg(size.width * 16)
            .arg(size.height * 16)
            .arg(entities.join(u','))
            .arg(size.width)
            .arg(size.height)
            .arg(values.join(u','));
    }

    QString world(const QStringList& levels, const QString& layout = "Free") const {
        const QString text = R"({"jsonVersion": "1.5.3", "defaultGridSize": 16, "worldLayout": "%1", "defs": {
  "tilesets": [], "entities": [{"identifier": "Coin", "uid": 9, "width": 8, "height": 8, "fieldDefs": []}], "layers": [
    {"uid": 1, "__type": "Entities", "identifier": "Things", "gridSize": 16},
    {"uid": 2, "__type": "IntGrid", "identifier": "Walls", "gridSize": 16,
     "intGridValues": [{"value": 1, "color": "#404040"}]}]},
  "levels": [%2]})";
        return m_folder.write("world.ldtk", text.arg(layout, levels.join(",\n")).toUtf8());
    }

    /// The way leads to the right, and then down a hole.
    QString threeRooms() const {
        return world({levelText("East", {6, 0}, {"######", "     #", "     #", "     #", "##  ##"}),
                      levelText("West", {0, 0}, {"######", "#     ", "#     ", "#P    ", "######"}),
                      levelText("Below", {6, 5}, {"##  ##", "#    #", "#    #", "#   F#", "######"})});
    }

    static Layer& layerNamed(Map& map, const QString& name) {
        return *std::ranges::find(map.levels[0].layers, name, &Layer::name);
    }

    static Map savedAndOpened(const OpenedMap& opened) {
        const QString losses = exportTo(opened.map, opened.place);
        if (!losses.isEmpty())
            throw std::runtime_error(losses.toStdString());
        return must(openMap(opened.place.path)).map;
    }

private slots:
    void initTestCase() { m_folder.write("sheet.png", sheetImage({5, 3})); }

    void aProjectFromBeforeVersion1Opens() {
        const OpenedMap opened = must(openMap(m_folder.write("old.ldtk", sampleFile("ldtk/old.ldtk"))));
        QVERIFY(opened.warnings.empty());
        const Object& player = opened.map.levels[0].objects->at(0);
        QCOMPARE(player.prefab, "spawn");
        QVERIFY(player.figure.tile != 0);
        QCOMPARE(DrawnGame(opened.map).run(30).body().box().bottom(), 96_u);
    }

    void anOldProjectIsSavedInItsOwnSchema() {
        OpenedMap opened = must(openMap(m_folder.write("old.ldtk", sampleFile("ldtk/old.ldtk"))));
        TileGrid& walls = layerNamed(opened.map, "Walls").tiles;
        walls.set({2, 0}, walls.at({0, 3}));
        Map again = savedAndOpened(opened);
        QVERIFY(layerNamed(again, "Walls").tiles == walls);
        QVERIFY(!m_folder.read("old.ldtk").contains("intGridCsv"));
    }

    void playersWalkAndFallIntoNeighbouringLevels() {
        const Map map = must(openMap(threeRooms())).map;
        QCOMPARE(map.mode, "adventure");
        QCOMPARE(map.levels[0].name, "West");
        DrawnGame game(map);
        QVERIFY(game.runUntil([&] { return game.body().level == 1; }, "right") > 0);
        QVERIFY(game.runUntil([&] { return game.body().level == 0; }, "left") > 0);
        QVERIFY(game.runUntil([&] { return game.body().level == 1; }, "right") > 0);
        QVERIFY(game.runUntil([&] { return game.body().box().x >= 66_u; }, "right") > 0);
        QVERIFY(game.runUntil([&] { return game.body().level == 2; }) > 0);
        QVERIFY(game.runUntil([&] { return game.world.match.status == Status::Won; }, "right") > 0);
        QCOMPARE(validateMap(map).errorCount(), 0);
    }

    void aWallBetweenLevelsKeepsThemApart() {
        const QString path =
            world({levelText("A", {0, 0}, {"    ", "P  F", "####"}), levelText("B", {4, 0}, {"#   ", "#   ", "####"})});
        QVERIFY(must(openMap(path)).map.mode.isEmpty());
    }

    void theLevelsOfALinearWorldLieEndToEnd() {
        const QString path = world({levelText("A", {-1, -1}, {"    ", "    ", "P   ", "####"}),
                                    levelText("B", {-1, -1}, {"    ", "    ", "   F", "####"})},
                                   "LinearHorizontal");
        DrawnGame game(must(openMap(path)).map);
        QVERIFY(game.runUntil([&] { return game.world.match.status == Status::Won; }, "right") > 0);
    }

    void anUnchangedProjectKeepsEveryByte() {
        for (const QByteArray& bytes : {sampleFile("ldtk/cellar.ldtk"), sampleFile("ldtk/garden.ldtk"),
                                        sampleFile("ldtk/old.ldtk"), must(readFile(threeRooms()))}) {
            savedAndOpened(must(openMap(m_folder.write("same.ldtk", bytes))));
            QCOMPARE(m_folder.read("same.ldtk"), bytes);
        }
    }

    void aPaintedCellChangesOneValue() {
        OpenedMap opened = must(openMap(threeRooms()));
        QByteArray expected = m_folder.read("world.ldtk");
        TileGrid& walls = layerNamed(opened.map, "Walls").tiles;
        walls.set({0, 0}, 0);
        savedAndOpened(opened);
        QCOMPARE(m_folder.read("world.ldtk"), expected.replace("[1,1,1,1,1,1,1,0", "[0,1,1,1,1,1,1,0"));
    }

    void theTilesOfRulesAreSavedWithTheirGrid() {
        OpenedMap opened = must(openMap(m_folder.write("garden.ldtk", sampleFile("ldtk/garden.ldtk"))));
        TileGrid& grid = opened.map.levels[0].layers[0].tiles;
        grid.set({5, 1}, grid.at({0, 1}));
        grid.set({0, 1}, 0);
        const Map again = savedAndOpened(opened);
        QVERIFY(derivedTilesOf(again) == derivedTilesOf(opened.map));
    }

    void paintedTilesAreSaved() {
        OpenedMap opened = must(openMap(m_folder.write("cellar.ldtk", sampleFile("ldtk/cellar.ldtk"))));
        TileGrid& moss = layerNamed(opened.map, "Moss").tiles;
        moss.set({4, 2}, moss.at({0, 0}));
        moss.set({0, 0}, 0);
        Map again = savedAndOpened(opened);
        QVERIFY(layerNamed(again, "Moss").tiles == moss);
    }

    void entitiesAreMovedChangedAddedAndRemoved() {
        OpenedMap opened = must(openMap(threeRooms()));
        Object& player = objectOf(opened.map, "spawn");
        player.x += 32;
        player.properties["speed"] = "5";
        opened.map.levels[0].addObject({{}, "coin", 64, 32}, 0);
        opened.map.levels[2].objects.edit().clear();
        for (int save = 0; save < 2; ++save) {
            Map again = savedAndOpened(opened);
            QCOMPARE(objectOf(again, "spawn").x, objectOf(opened.map, "spawn").x);
            QCOMPARE(objectOf(again, "spawn").properties.at("speed"), "5");
            QCOMPARE(objectOf(again, "coin").figure.kind, "Coin");
            QCOMPARE(again.levels[0].objects->size(), 2U);
            QVERIFY(again.levels[2].objects->empty());
        }
        VERIFY_CONTAINS(m_folder.read("world.ldtk"), R"("__grid": [3,3], "px": [48,48])");
    }

    void aLevelInAFileOfItsOwnIsSavedThere() {
        m_folder.write("world/A.ldtkl", levelText("A", {0, 0}, {"    ", "P  F", "####"}).toUtf8());
        OpenedMap opened = must(openMap(world({R"({"identifier": "A", "externalRelPath": "world/A.ldtkl"})"})));
        layerNamed(opened.map, "Walls").tiles.set({1, 2}, 0);
        savedAndOpened(opened);
        VERIFY_CONTAINS(m_folder.read("world/A.ldtkl"), "1,0,1,1]");
    }

    void whatAProjectCannotHoldIsListedOrRefused() {
        OpenedMap opened = must(openMap(threeRooms()));
        opened.map.levels[0].addObject({{}, "spring", 64, 32}, 0);
        VERIFY_CONTAINS(exportTo(opened.map, opened.place), "defines no such entity");
        opened.map.levels[0].size.width += 1;
        VERIFY_CONTAINS(errorOf(prepareExport(opened.map, opened.place, {})), "another size");
        VERIFY_CONTAINS(errorOf(prepareExport(blankMap(4, 4), opened.place, {})), "came from an LDtk project");
    }

    void jsonIsEditedWithoutTouchingTheRest() {
        QByteArray text = "{ \"a\" : \"}\\\"\", \"b\":[\n\t1,\n\t{\"b\": 2}\n] }";
        const QByteArray list = json_text::member(text, "b");
        QCOMPARE(json_text::items(list), (QByteArrayList{"1", "{\"b\": 2}"}));
        json_text::replaceMember(text, "b", json_text::withItems(list, {"1", "2", "3"}));
        json_text::replaceMember(text, "c", "4");
        QCOMPARE(text, "{ \"a\" : \"}\\\"\", \"b\":[\n\t1,\n\t2,\n\t3\n] }");
    }
};

FUSEYARD_SUITE(LdtkWorldsTest);
#include "ldtk_worlds_test.moc"
