#include "editor/document/medium_layers.h"
#include "gamecore/scene/game_visuals.h"
#include "tests/support/editing.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Painting water, lava and ladders, drawing paths, and the warnings while objects are placed.
class MediaAndPathsTest : public QObject {
    Q_OBJECT

    /// Draws where the game finds that medium, with `x` for its cells.
    static QString cellsOf(User& user, Collision medium) {
        const std::vector<Collision> kinds = user.document().map().collisions();
        const Terrain terrain = solidTerrainOf(user.document(), kinds);
        QStringList rows(terrain.size().height);
        forEachCell(terrain.size(), [&](Cell cell) { rows[cell.y] += terrain.hasMedium(cell, medium) ? u'x' : u'.'; });
        return rows.join(u'|');
    }
    static const Properties& moverProperties(User& user) { return user.document().level().objects->front().properties; }

private slots:
    void waterLiesOverASlopeAndReplacesBlocksInOneUndoStep() {
        const Map map = platformerMap({"./##"});
        User user;
        user.edit(map);
        user.click("Water");
        user.drag({{0, 0}, {2, 0}});
        QCOMPARE(layerSketch(user), "./.#");
        QCOMPARE(cellsOf(user, Collision::Water), "xxx.");
        QVERIFY(user.document().level().layers.back().front);
        user.press(QKeySequence::Undo);
        QVERIFY(user.document().map() == map);
    }

    void aLadderGoesThroughALedgeAndWaterButLavaReplacesWater() {
        User user;
        user.edit(platformerMap({".=.."}));
        user.click("Water");
        user.drag({{0, 0}, {3, 0}});
        user.click("Ladder");
        user.drag({{1, 0}});
        user.click("Lava");
        user.drag({{3, 0}});
        QCOMPARE(layerSketch(user), ".=..");
        QCOMPARE(cellsOf(user, Collision::Ladder), ".x..");
        QCOMPARE(cellsOf(user, Collision::Water), "xxx.");
        QCOMPARE(cellsOf(user, Collision::Lava), "...x");
    }

    void aShapeGoesUnderWaterAndABlockTakesItsPlace() {
        User user;
        user.edit(platformerMap({"~..."}));
        user.click("Water");
        user.drag({{1, 0}, {3, 0}});
        user.click("Slope up");
        user.drag({{0, 0}, {1, 0}});
        user.click("Earth");
        user.drag({{3, 0}});
        QVERIFY(!user.sees("covers it here"));
        QCOMPARE(layerSketch(user), "//.#");
        QCOMPARE(cellsOf(user, Collision::Water), "xxx.");
    }

    void eachStrokeOfTheEraserTakesOnlyWhatIsOnTop() {
        User user;
        user.edit(platformerMap({"./=#"}));
        user.click("Water");
        user.drag({{0, 0}, {1, 0}});
        user.press(Qt::Key_E);
        user.drag({{0, 0}, {2, 0}, {0, 0}});
        QCOMPARE(cellsOf(user, Collision::Water), "....");
        QCOMPARE(layerSketch(user), "./.#");
        user.drag({{1, 0}});
        QCOMPARE(layerSketch(user), "...#");
    }

    void theBucketPoursALiquidUpToTheMouseAndOtherTilesStopAtIt() {
        User user;
        user.edit(platformerMap({".......", R"(#\.=/\.)", "#######"}));
        user.click("Water");
        user.press(Qt::Key_F);
        user.drag({{2, 1}});
        QCOMPARE(cellsOf(user, Collision::Water), ".......|.xxxx..|.......");
        user.click("Lava");
        user.drag({{2, 1}});
        QCOMPARE(cellsOf(user, Collision::Lava), ".......|.xxxx..|.......");
        user.click("Earth");
        user.drag({{0, 0}});
        QCOMPARE(layerSketch(user), R"(#######|#\.=/\#|#######)");
    }

    void pickingTakesTheMediumAndStaysOnTheGround() {
        User user;
        user.edit(platformerMap({"/.#."}));
        user.click("Water");
        user.drag({{0, 0}});
        user.drag({{2, 0}}, {}, Qt::RightButton);
        user.drag({{0, 0}}, {}, Qt::RightButton);
        QCOMPARE(user.document().layerIndex(), 0);
        user.drag({{3, 0}});
        QCOMPARE(cellsOf(user, Collision::Water), "x..x");
    }

    void aCopiedPondKeepsItsWaterOverItsSlopeInAnotherMap() {
        User user;
        user.edit(platformerMap({"/"}));
        user.click("Water");
        user.drag({{0, 0}});
        user.press(QKeySequence::SelectAll);
        user.press(QKeySequence::Copy);
        user.edit(blankMap(3, 1));
        user.press(QKeySequence::Paste);
        user.drag({{1, 0}});
        QCOMPARE(layerSketch(user), "./.");
        QCOMPARE(cellsOf(user, Collision::Water), ".x.");
        QVERIFY(findMediumLayer(user.document().level(), Collision::Water));
    }

    void aLockedWaterLayerRefusesWaterAndSceneryTakesItAsDecoration() {
        Map map = platformerMap({".."});
        map.levels[0].layers.push_back(makeMediumLayer(Collision::Water, {2, 1}));
        map.levels[0].layers.back().locked = true;
        map.levels[0].layers.push_back({.name = "Scenery", .tiles = TileGrid({2, 1}), .solid = false});
        User user;
        user.edit(map);
        user.click("Water");
        user.drag({{0, 0}});
        QVERIFY(user.sees("\"Water\" is locked"));
        user.document().setLayerIndex(2);
        user.drag({{0, 0}});
        QCOMPARE(layerSketch(user), "~.");
        QCOMPARE(cellsOf(user, Collision::Water), "..");
    }

    void waterUnderACeilingOfAnotherLayerHasNoSurface() {
        User user;
        user.edit(platformerMap({"#.", ".."}));
        user.click("Water");
        user.drag({{0, 1}, {1, 1}});
        const Map& map = user.document().map();
        const CellContext water{map, 0, 1, map.levels[0].layers[1].tiles, Audience::Designer};
        QCOMPARE(visualsOf(map.game).cellArt(water, {0, 1}).pieces.front().art.animation, "water");
        QCOMPARE(visualsOf(map.game).cellArt(water, {1, 1}).pieces.front().art.animation, "water-top");
    }

    void pointsOfAPathAreAddedDraggedAndDeletedInOneUndoStepEach() {
        // The platform's centre is at 48, 152, and its far end is 128 to the right.
        const QPointF centre(48, 152);
        const Map map =
            platformerMap({"..........", "..........", "..........", "..........", ".M........", ".........."});
        User user;
        user.edit(map);
        user.press(Qt::Key_V);
        user.dragPoints({centre});
        user.dragPoints({centre + QPointF(160, 0), centre + QPointF(131, -125)});
        QCOMPARE(moverProperties(user), (Properties{{"path", "128,0 128,-128"}, {"travel-ticks", "240"}}));
        user.dragPoints({centre + QPointF(128, -64), centre + QPointF(190, -66)});
        QCOMPARE(moverProperties(user).at("path"), "128,0 192,-64 128,-128");
        user.dragPoints({centre + QPointF(128, 0), centre + QPointF(97, 2)});
        QCOMPARE(moverProperties(user).at("path"), "96,0 192,-64 128,-128");
        user.dragPoints({centre + QPointF(192, -64)}, {}, Qt::RightButton);
        QCOMPARE(moverProperties(user).at("path"), "96,0 128,-128");
        QTest::keyClick(propertyField(user, "Loops"), Qt::Key_Space);
        QVERIFY(user.canvas().annotations().paths().front().isClosed());
        user.dragPoints({centre + QPointF(96, 0)}, {}, Qt::RightButton);
        QVERIFY(!moverProperties(user).contains("path"));
        QCOMPARE(moverProperties(user).at("travel-y"), "-128");
        QCOMPARE(user.document().history().count(), 6);
    }

    void aTypedPathThatIsWrongIsRefusedAndTheOldOneStays() {
        Map map = platformerMap({"o..."});
        objectOf(map, "saw").properties["path"] = "64,0 64,64";
        User user;
        user.edit(map);
        user.document().select({{objectOf(map, "saw").id}});
        QVERIFY(!propertyField(user, "Travel x"));
        user.fill("Path", "64,0 64");
        user.press(Qt::Key_Return);
        QVERIFY(user.sees("points such as"));
        QVERIFY(user.document().map() == map);
    }

    void placementWarningsKnowTheNewObjectsAndTiles_data() {
        QTest::addColumn<QString>("prefab");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("problem");
        QTest::newRow("over a pit") << "sign" << 0 << "It has no ground to stand on";
        QTest::newRow("in lava") << "key" << 1 << "It is in lava";
        QTest::newRow("under water") << "sign" << 2 << "";
        QTest::newRow("a crate in a wall") << "crate" << 3 << "It is inside a wall";
        QTest::newRow("a flyer") << "flyer" << 0 << "";
        QTest::newRow("a hazard") << "hazard" << 3 << "";
    }

    void placementWarningsKnowTheNewObjectsAndTiles() {
        QFETCH(const QString, prefab);
        QFETCH(const int, column);
        Map map = platformerMap({".%~#"});
        map.levels[0].settings["bottomless"] = "true";
        const Document document({map}, {});
        const Object object{.id = {}, .prefab = prefab, .x = column * 32.0};
        QTEST(gameEditingFor(map.game).placementProblem(document, object), "problem");
    }
};

FUSEYARD_SUITE(MediaAndPathsTest);
#include "media_and_paths_test.moc"
