#include "editor/document/objects.h"
#include "editor/operations/clips.h"
#include "editor/operations/paste.h"
#include "editor/operations/structure.h"
#include "tests/support/editing.h"

#include <QWheelEvent>

using namespace fuseyard;
using namespace fuseyard::test;

/// The canvas's tools, worked with the mouse and the keyboard.
class ToolsTest : public QObject {
    Q_OBJECT

    static const std::vector<Object>& objects(User& user) { return *user.document().level().objects; }

private slots:
    void eachToolPaintsItsShapeAsOneUndoStep_data() {
        QTest::addColumn<int>("key");
        QTest::addColumn<QString>("expected");
        QTest::newRow("brush") << int{Qt::Key_B} << "#....|.#...|..#..|...#.|....#";
        QTest::newRow("line") << int{Qt::Key_L} << "#....|.#...|..#..|...#.|....#";
        QTest::newRow("rectangle") << int{Qt::Key_P} << "#####|#####|#####|#####|#####";
        QTest::newRow("ellipse") << int{Qt::Key_C} << ".###.|#####|#####|#####|.###.";
    }
    void eachToolPaintsItsShapeAsOneUndoStep() {
        QFETCH(int, key);
        User user;
        user.edit(blankMap(5, 5));
        user.press(key);
        user.drag({{0, 0}, {2, 2}, {4, 4}});
        QTEST(layerSketch(user), "expected");
        user.press(QKeySequence::Undo);
        QVERIFY(!layerSketch(user).contains(u'#'));
        QVERIFY(!user.document().modified());
    }

    void theBucketStopsAtOtherTilesAndNeverLeaksThroughCorners() {
        User user;
        user.edit(platformerMap({"..=..", ".=...", "=..=.", "....."}));
        user.press(Qt::Key_F);
        user.drag({{4, 3}});
        QCOMPARE(layerSketch(user), "..=##|.=###|=##=#|#####");
    }

    void aRightDragPicksAStampWhichFlipsRotatesAndIsSaved() {
        User user;
        user.edit(platformerMap({"/#....", "......", "......"}));
        user.drag({{0, 0}, {1, 0}}, {}, Qt::RightButton);
        user.press(Qt::CTRL | Qt::Key_3);
        user.press(Qt::Key_X);
        user.drag({{1, 1}});
        user.press(Qt::Key_X);
        user.press(Qt::Key_Z);
        user.drag({{5, 1}});
        QCOMPARE(layerSketch(user), R"(/#...\|#\...#|......)");
        user.press(Qt::Key_3);
        user.drag({{1, 2}, {5, 2}});
        QCOMPARE(layerSketch(user).section(u'|', 2), "/#/#/#");
    }

    void randomPaintUsesEveryTileOfTheStamp() {
        User user;
        user.edit(platformerMap(
            {"#=^.................", "....................", "....................", "...................."}));
        user.drag({{0, 0}, {2, 0}}, {}, Qt::RightButton);
        user.press(Qt::Key_D);
        user.press(Qt::Key_P);
        user.drag({{0, 1}, {19, 3}});
        const QString painted = layerSketch(user).section(u'|', 1);
        QVERIFY(painted.contains(u'#'));
        QVERIFY(painted.contains(u'='));
        QVERIFY(painted.contains(u'^'));
        QVERIFY(!painted.contains(u'.'));
        QVERIFY(!painted.contains("#=^#=^#=^#=^#=^#=^"));
    }

    void mirrorPaintingMakesAFairArena() {
        User user;
        user.edit(blankMap(6, 4));
        user.press(Qt::Key_M);
        user.click("Slope up");
        user.drag({{1, 3}});
        user.click("Player spawn");
        user.drag({{0, 3}});
        QCOMPARE(objects(user).size(), 2U);
        QCOMPARE((std::array{objects(user)[0].x, objects(user)[1].x}), (std::array{4.0, 164.0}));
        user.press(Qt::SHIFT | Qt::Key_M);
        user.click("Earth");
        user.drag({{2, 0}});
        QCOMPARE(layerSketch(user), R"(..##..|......|......|./##\.)");
    }

    void aMirrorImageStaysInsideTheSelectionToo() {
        User user;
        user.edit(blankMap(6, 1));
        user.document().select({{}, QRect(0, 0, 5, 1)});
        user.press(Qt::Key_M);
        user.drag({{0, 0}, {1, 0}});
        QCOMPARE(layerSketch(user), "##..#.");
    }

    void ctrlAndAClickTakeAnObjectFromTheSelection() {
        User user;
        user.edit(platformerMap({"c.c"}));
        user.press(Qt::Key_R);
        user.press(QKeySequence::SelectAll);
        user.drag({{0, 0}}, Qt::ControlModifier);
        QCOMPARE(user.document().selection().objects, {user.document().level().objects->back().id});
        QVERIFY(!user.document().modified());
    }

    void layersOfOneNameStayApartWhenPasted() {
        Map map = platformerMap({"#."});
        map.levels[0].layers.push_back(platformerMap({"=."}).levels[0].layers[0]);
        Document document({map}, {});
        document.select({{}, QRect(0, 0, 1, 1), true});
        must(pasteClip(document, copySelection(document), {1, 0}));
        for (const Layer& layer : document.level().layers)
            QCOMPARE(layer.tiles.at({1, 0}), layer.tiles.at({0, 0}));
    }

    void aGamesCellsAreNotPastedOntoScenery() {
        Document document(must(openMap("crate-garden")), {});
        document.select({{}, cellsOf(document.level().size)});
        document.setLayerIndex(0);
        const Map clip = copySelection(document);
        addLayer(document);
        const Result<> pasted = pasteClip(document, clip, {});
        QVERIFY(!pasted);
        VERIFY_CONTAINS(pasted.error().cause, "layer of scenery");
    }

    void theWandAndSameTileSelectAndPaintStaysInside() {
        User user;
        user.edit(platformerMap({"==.=", "...="}));
        user.press(Qt::Key_W);
        user.drag({{0, 0}});
        QCOMPARE(user.document().selection().cells, QRegion(0, 0, 2, 1));
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_S);
        user.drag({{0, 0}});
        user.press(Qt::Key_P);
        user.drag({{1, 0}, {3, 1}});
        QCOMPARE(layerSketch(user), "=#.#|...#");
        user.press(Qt::Key_Delete);
        QCOMPARE(layerSketch(user), "....|....");
    }

    void draggingASelectionMovesTilesAndObjectsTogetherAndStopsAtTheEdge() {
        User user;
        user.edit(platformerMap({".c...", "##...", "....="}));
        user.press(Qt::Key_R);
        user.drag({{0, 1}, {1, 0}});
        user.drag({{0, 1}, {1, 1}, {2, 2}, {2, 3}});
        QCOMPARE(layerSketch(user), ".....|.....|..##=");
        QCOMPARE(cellOf(boundsOf(user.document(), objects(user)[0]).center()), (Cell{3, 1}));
        user.press(QKeySequence::Undo);
        QCOMPARE(layerSketch(user), ".....|##...|....=");
    }

    void cutAndPasteGoBetweenMapsThatNumberTheirTilesDifferently() {
        User user;
        user.edit(platformerMap({"c..", "=^."}));
        user.press(Qt::Key_R);
        user.drag({{1, 1}, {0, 0}});
        user.press(QKeySequence::Cut);
        QCOMPARE(layerSketch(user), "...|...");
        QVERIFY(objects(user).empty());
        Map other = blankMap(4, 3);
        other.tilesets.erase(other.tilesets.begin());
        user.edit(other);
        user.press(QKeySequence::Paste);
        user.drag({{2, 2}});
        QCOMPARE(layerSketch(user), "....|....|.=^.");
        QCOMPARE(objects(user).at(0).prefab, "coin");

        user.edit(bombeirbMap({{"..."}}));
        user.press(QKeySequence::Paste);
        QVERIFY(user.sees("another game"));
    }

    void handlesSetPatrolsPathsAndSizes() {
        User user;
        user.edit(platformerMap({"..........", ".X..M.....", "....G....."}));
        user.press(Qt::Key_V);
        user.drag({{4, 2}});
        user.dragPoints({{256, 75}, {192, 75}});
        QCOMPARE(objects(user)[2].properties, (Properties{{"patrol", "32"}}));
        user.dragPoints({{110, 56}});
        user.dragPoints({{272, 56}, {144, 24}});
        QCOMPARE(objects(user)[1].properties, (Properties{{"travel-x", "0"}, {"travel-y", "-32"}}));
        user.drag({{1, 1}});
        user.dragPoints({{32, 32}, {8, 16}});
        QCOMPARE(boundsOf(user.document(), objects(user)[0]), QRectF(8, 16, 56, 48));
    }

    void thePaletteIsSearchedAndTheInspectorEditsSeveralObjects() {
        User user;
        user.edit(blankMap(6, 3));
        user.fill("Search", "liz");
        user.press(Qt::Key_Return);
        user.drag({{1, 2}, {4, 2}});
        user.press(QKeySequence::SelectAll);
        user.fill("Health", "7");
        user.press(Qt::Key_Return);
        QCOMPARE(objects(user).size(), 4U);
        for (const Object& object : objects(user)) {
            QCOMPARE(object.prefab, "lizard-goon");
            QVERIFY(object.properties == (Properties{{"health", "7"}}));
        }
    }

    void theSearchPrefersAWholeNameAndThenAWord() {
        for (const auto& [typed, prefab] : {std::pair("lock", "lock"), {"wall j", "wall-jump"}}) {
            User user;
            user.edit(blankMap(6, 3));
            user.fill("Search", typed);
            user.press(Qt::Key_Return);
            user.drag({{1, 2}});
            QCOMPARE(objects(user).at(0).prefab, prefab);
        }
    }

    void thePreviewIsGreenWhereAnObjectCanStandAndRedWhereItCannot() {
        User user;
        user.edit(platformerMap({"...", "...", "...", "..#"}));
        user.click("Player spawn");
        for (const auto& [cell, green] : {std::pair(Cell{0, 3}, true), {{2, 3}, false}, {{0, 1}, false}}) {
            user.hover(cell);
            const QPoint edge = user.canvas().mapFromScene(cell.x * 32 + 4, cell.y * 32 + 16);
            const QColor colour = user.canvas().viewport()->grab().toImage().pixelColor(edge);
            QCOMPARE(colour.green() > colour.red(), green);
        }
    }

    void theWheelZoomsAtTheCursorAndSpacePans() {
        User user;
        user.edit(blankMap(60, 40));
        MapView& view = user.canvas();
        const QPoint cursor(200, 150);
        const QPointF under = view.mapToScene(cursor);
        const double zoom = view.zoom();
        QWheelEvent wheel(cursor, view.viewport()->mapToGlobal(cursor), {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(view.viewport(), &wheel);
        QVERIFY(view.zoom() > zoom);
        QVERIFY((view.mapToScene(cursor) - under).manhattanLength() < 4);

        const QPointF middle = view.visibleArea().center();
        user.hold(Qt::Key_Space, true);
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, cursor);
        QTest::mouseMove(view.viewport(), cursor + QPoint(60, 0));
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, cursor + QPoint(60, 0));
        QCOMPARE(qRound((middle.x() - view.visibleArea().center().x()) * view.zoom()), 60);
        QVERIFY(!user.document().modified());
    }
};

FUSEYARD_SUITE(ToolsTest);
#include "tools_test.moc"
