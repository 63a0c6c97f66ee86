#include "editor/docks/campaign_panel.h"
#include "editor/docks/minimap.h"
#include "editor/widgets/code_edit.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/games/bombeirb/dialect.h"
#include "tests/support/editing.h"

#include <QComboBox>
#include <QDockWidget>
#include <QMimeData>
#include <QSpinBox>
#include <QUndoView>

using namespace fuseyard;
using namespace fuseyard::test;

/// The editor's panels and menus, worked with the mouse and the keyboard.
class PanelsTest : public QObject {
    Q_OBJECT

    static QString cells(User& user, int level) {
        return sketch(blankWorld(*must(buildContent(user.document().map()))), level);
    }
    static void showLevel(User& user, int level) {
        auto* campaign = user.window().findChild<CampaignPanel*>();
        QTest::mouseClick(campaign, Qt::LeftButton, {}, campaign->cardOf(level).center());
    }

private slots:
    void layersAreAddedReorderedLockedAndFaded() {
        User user;
        user.edit(platformerMap({"#.."}));
        user.click("Add a layer");
        user.fill("Opacity", "0.5");
        user.press(Qt::Key_Return);
        user.click("Move the layer down");
        QCOMPARE(user.document().level().layers[0].opacity, 0.5);
        user.drag({{0, 0}});
        QVERIFY(user.sees("covers it here"));
        user.click("Lock the layer");
        user.drag({{1, 0}});
        QVERIFY(user.sees("is locked"));
        QCOMPARE(layerSketch(user), "#..");
        VERIFY_CONTAINS(writeNative(user.document().map()), "locked: true\n        opacity: 0.5");
    }

    void undoComesBackToTheLayerOfItsStepAndNewLayersHaveNewNames() {
        User user;
        user.edit(platformerMap({"#.."}));
        user.click("Add a layer");
        user.click("Move the layer down");
        user.press(QKeySequence::Undo);
        QCOMPARE(user.document().layer().name, "Layer 2");
        user.document().setLayerIndex(0);
        user.click("Remove the layer");
        user.click("Add a layer");
        QCOMPARE(user.document().layer().name, "Layer 3");
    }

    void objectsThatDifferShowThatAndTakeTheFirstOnesValue() {
        User user;
        user.edit(platformerMap({"c.c"}));
        user.document().editLevel("Enrich",
                                  [](Level& level) { level.objects.edit().front().properties["amount"] = "7"; });
        user.press(QKeySequence::SelectAll);
        QVERIFY(std::ranges::count(user.window().findChildren<QDoubleSpinBox*>(), "mixed", &QDoubleSpinBox::text) == 1);
        user.fill("Amount", "7");
        user.press(Qt::Key_Return);
        QCOMPARE(user.document().level().objects->back().properties.at("amount"), "7");
    }

    void keysInABuiltInScriptDoNotReachTheMap() {
        User user;
        user.edit(platformerMap({"c.#"}));
        user.press(QKeySequence::SelectAll);
        user.press(Qt::CTRL | Qt::Key_E);
        auto* code = user.window().findChild<CodeEdit*>();
        code->setFocus();
        QVERIFY(code->isReadOnly());
        user.press(Qt::Key_Backspace);
        user.press(QKeySequence::Cut);
        QVERIFY(!user.document().modified());
    }

    void aStrokeOnAHiddenLayerGetsANoticeAndOtherLayersCanBeDimmed() {
        Map map = platformerMap({"#.."});
        map.levels[0].layers.push_back({"Top", TileGrid({3, 1}), true, false});
        User user;
        user.edit(map);
        QCOMPARE(user.document().layerIndex(), 0);
        user.document().setLayerIndex(1);
        user.drag({{2, 0}});
        QVERIFY(user.sees("is hidden"));
        const QColor plain = shownColour(user, {0, 0});
        user.press(Qt::Key_H);
        QVERIFY(shownColour(user, {0, 0}) != plain);
    }

    void aLevelIsResizedFromAnySideWithItsObjects() {
        User user;
        user.edit(platformerMap({"c.=", "#.."}));
        user.onNextDialog([](QWidget& dialog) {
            const std::map<QString, int> added{{"Left", 1}, {"Right", -1}, {"Top", 1}, {"Bottom", 0}};
            for (QSpinBox* field : dialog.findChildren<QSpinBox*>())
                field->setValue(added.at(field->accessibleName()));
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        user.command("resize");
        QCOMPARE(layerSketch(user), "...|...|.#.");
        QCOMPARE(user.document().level().objects->front().x, 36.0);
    }

    void limitsAreRefusedByName() {
        Map map = blankMap(3, 3);
        map.levels[0].layers.resize(64, map.levels[0].layers[0]);
        User user;
        user.edit(map);
        user.click("Add a layer");
        QVERIFY(user.sees("at most 64 layers"));
        user.fill("Width", "4097");
        user.press(Qt::Key_Return);
        QVERIFY(user.sees("from 1 to 4096 cells"));
        QVERIFY(user.document().map() == map);
        user.fill("Width", "4096");
        user.press(Qt::Key_Return);
        QCOMPARE(user.document().level().size.width, 4096);
    }

    void theHistoryPanelGoesBackToAnyStep() {
        User user;
        user.edit(blankMap(3, 1));
        for (int x = 0; x < 3; ++x)
            user.drag({{x, 0}});
        user.window().findChild<QDockWidget*>("history")->raise();
        auto* history = user.window().findChild<QUndoView*>();
        QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                          history->visualRect(history->model()->index(1, 0)).center());
        QCOMPARE(layerSketch(user), "#..");
    }

    void theCameraFrameDimsWhatAPlayerAtTheCursorWouldNotSee() {
        User user;
        user.edit(blankMap(60, 20));
        const std::array plain{shownColour(user, {30, 10}), shownColour(user, {2, 10})};
        user.press(Qt::Key_K);
        QCOMPARE(shownColour(user, {30, 10}), plain[0]);
        QVERIFY(shownColour(user, {2, 10}).lightness() < plain[1].lightness());
    }

    void aClickOnTheMinimapGoesThere() {
        User user;
        user.edit(blankMap(200, 40));
        user.canvas().zoomBy(8);
        auto* minimap = user.window().findChild<Minimap*>();
        QTest::mouseClick(minimap, Qt::LeftButton, {}, {minimap->width() - 10, minimap->height() / 2});
        QVERIFY(user.canvas().visibleArea().center().x() > 190 * unitsPerTile);
    }

    void aDroppedFileOpensAndIsRememberedWithTheLayout() {
        User user;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(user.folder.write("a&b.fuse.yaml", writeNative(platformerMap({"#=."}))))});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&user.window(), &enter);
        QCoreApplication::sendEvent(&user.window(), &drop);
        QCOMPARE(layerSketch(user), "#=.");
        user.command("view minimap");
        user.window().close();

        user.restart();
        user.click("a&b.fuse.yaml");
        QTRY_VERIFY(user.isEditing());
        QVERIFY(!user.window().findChild<Minimap*>()->isVisible());
    }

    void aDoorGetsAnOfferToMakeTheDoorBack() {
        User user;
        user.edit(bombeirbMap({{"..."}, {"..#"}}));
        user.click("Closed door to level 2");
        user.drag({{2, 0}});
        user.click("Make the door back");
        QCOMPARE(cells(user, 0), "..y");
        QCOMPARE(cells(user, 1), ".0#");
    }

    void doorsKeepLeadingToTheirLevelsWhenThoseMoveOrGo() {
        User user;
        user.edit(bombeirbMap({{"12T"}, {"0z#"}, {"1xQ"}}));
        showLevel(user, 2);
        user.click("Move the level up");
        QCOMPARE(cells(user, 0) + cells(user, 1) + cells(user, 2), "21T"
                                                                   "2xQ"
                                                                   "0y#");
        showLevel(user, 0);
        user.click("Remove the level");
        QCOMPARE(cells(user, 0) + cells(user, 1), "1.Q"
                                                  ".x#");
    }

    void aDoorMayLeadPastTheEighthLevel() {
        User user;
        user.edit(bombeirbMap(std::vector<Drawing>(9, {"P."})));
        user.click("Open door to level 9");
        user.drag({{1, 0}});
        QCOMPARE(DrawnGame(user.document().map()).run(12, "right").body().level, 8);
    }

    void aGameAddsItsOwnOptionsToTheMapsProperties() {
        User user;
        Map map = bombeirbMap({{"P.."}});
        map.setGameOption(bombeirb::dialectKey, "low");
        user.edit(map);
        const auto pressInDoors = [&](Qt::Key key) {
            for (QComboBox* choice : user.window().findChildren<QComboBox*>())
                if (choice->accessibleName() == "Doors" && choice->isVisible())
                    QTest::keyClick(choice, key);
        };
        QTRY_VERIFY(user.sees("Doors"));
        pressInDoors(Qt::Key_Down);
        QCOMPARE(user.document().map().gameOption(bombeirb::doorsKey), "previous-next");
        pressInDoors(Qt::Key_Up);
        QVERIFY(user.document().map() == map);
    }

    void theStartIsOneMarkerThatIsDragged() {
        User user;
        user.edit(bombeirbMap({{"....", "...."}}));
        user.click("Campaign start");
        user.drag({{0, 0}});
        user.drag({{1, 0}});
        user.press(Qt::Key_V);
        user.drag({{1, 0}, {3, 1}});
        QCOMPARE(user.document().level().objects->size(), 1U);
        QCOMPARE(sketch(DrawnGame(user.document().map()).world), "....|...P");
    }

    void aPieceKeepsItsMeaningInAMapOfAnotherDialect() {
        User user;
        user.edit(bombeirbMap({{"TQ1"}, {"..."}}));
        user.press(QKeySequence::SelectAll);
        user.press(QKeySequence::Copy);
        Map other = bombeirbMap({{"..."}, {"..."}});
        other.setGameOption(bombeirb::dialectKey, "low");
        user.edit(other);
        user.press(QKeySequence::Paste);
        user.drag({{1, 0}});
        QCOMPARE(cells(user, 0), "TQ1");
        QCOMPARE(user.document().layer().tiles.at({0, 0}), 1U);
    }
};

FUSEYARD_SUITE(PanelsTest);
#include "panels_test.moc"
