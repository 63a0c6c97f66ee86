#include "editor/document/objects.h"
#include "editor/widgets/availability.h"
#include "editor/widgets/code_edit.h"
#include "gamecore/formats/builtin.h"
#include "tests/support/editing.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTreeWidget>

using namespace fuseyard;
using namespace fuseyard::test;

/// The commands that a designer uses all day: duplicating, nudging, replacing, arranging and finding.
class EverydayTest : public QObject {
    Q_OBJECT

    static void edit(User& user, const Drawing& rows) { user.edit(platformerMap(rows)); }
    static std::vector<QRectF> boxesOf(User& user) {
        std::vector<QRectF> boxes;
        for (const Object& object : *user.document().level().objects)
            boxes.push_back(boundsOf(user.document(), object));
        return boxes;
    }
    /// Checks that all since the map was opened is one undo step.
    static void verifyOneStep(User& user, const Map& before) {
        QCOMPARE(user.document().history().count(), 1);
        user.canvas().setFocus();
        user.press(QKeySequence::Undo);
        QVERIFY(user.document().map() == before);
    }
    static void willReplace(User& user, const QString& from, const QString& to, const QString& scope) {
        user.onNextDialog([=](QWidget& dialog) {
            fillField(dialog, "In", scope);
            fillField(dialog, "Replace", from);
            fillField(dialog, "With", to);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
    }
    static void openMenuOf(User& user, const QString& panel) {
        QWidget* rows = findNamedWidget<QAbstractItemView>(user.window(), panel)->viewport();
        QContextMenuEvent event(QContextMenuEvent::Mouse, {30, 10}, rows->mapToGlobal(QPoint(30, 10)));
        QApplication::sendEvent(rows, &event);
    }

private slots:
    void aSelectionIsDuplicatedBesideItself() {
        User user;
        edit(user, {"c.....", "#=...."});
        const Map before = user.document().map();
        user.press(Qt::Key_R);
        user.drag({{1, 1}, {0, 0}});
        user.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(layerSketch(user), "......|#=#=..");
        QCOMPARE(boxesOf(user).at(1), boxesOf(user).at(0).translated(2 * unitsPerTile, 0));
        QCOMPARE(user.document().selection().cells, QRegion(2, 0, 2, 2));
        verifyOneStep(user, before);

        user.press(QKeySequence::SelectAll);
        user.press(Qt::CTRL | Qt::Key_D);
        QVERIFY(user.sees("no room beside the selection"));
    }

    void thePanelWithTheFocusHasItsRowDuplicated() {
        User user;
        edit(user, {"P.", "##"});
        const Map before = user.document().map();
        findNamedWidget<QAbstractItemView>(user.window(), "Layers")->setFocus();
        user.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(user.document().level().layers.size(), 2U);
        QCOMPARE(user.document().layerIndex(), 1);
        QCOMPARE(layerSketch(user), "..|##");
        verifyOneStep(user, before);

        findNamedWidget<QAbstractItemView>(user.window(), "Levels")->setFocus();
        user.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(user.document().map().levels.size(), 2U);
        verifyOneStep(user, before);
    }

    void nudgedTilesLeaveThoseThatTheyPassOver() {
        User user;
        edit(user, {"#=..", "...."});
        const Map before = user.document().map();
        user.document().select({.cells = QRect(0, 0, 1, 1)});
        for (int press = 0; press < 6; ++press)
            user.press(Qt::Key_Right);
        QCOMPARE(layerSketch(user), ".=.#|....");
        user.press(Qt::Key_Left);
        user.press(Qt::Key_Down);
        QCOMPARE(layerSketch(user), ".=..|..#.");
        verifyOneStep(user, before);
    }

    void aCopyThatIsMovedOnUncoversWhatItLandedOn() {
        User user;
        edit(user, {"......", "......", "#..=..", "######"});
        user.press(Qt::Key_R);
        user.drag({{0, 2}, {1, 3}});
        user.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(layerSketch(user), "......|......|#.#=..|######");
        user.press(Qt::Key_Up);
        user.press(Qt::Key_Up);
        QCOMPARE(layerSketch(user), "..#...|..##..|#..=..|######");
        user.drag({{2, 0}, {3, 2}});
        QCOMPARE(layerSketch(user), "......|......|#..#..|######");
        user.drag({{3, 2}, {4, 0}});
        QCOMPARE(layerSketch(user), "....#.|....##|#..=..|######");
    }

    void aBriefNoticeNeitherCoversNorMovesTheLevel() {
        User user;
        edit(user, {"P.", "##"});
        const QRectF area = user.canvas().visibleArea();
        user.press(Qt::CTRL | Qt::Key_D);
        QVERIFY(user.sees("Nothing is selected"));
        QCOMPARE(user.canvas().visibleArea(), area);
    }

    void anObjectIsNudgedByTilesOrPixels() {
        User user;
        edit(user, {"c..", "..."});
        const QRectF start = boxesOf(user).front();
        user.press(QKeySequence::SelectAll);
        user.document().select({.objects = user.document().selection().objects});
        user.press(Qt::Key_Right);
        user.press(Qt::CTRL | Qt::Key_Down);
        QCOMPARE(boxesOf(user).front(), start.translated(unitsPerTile, 1));
    }

    void theKeyboardDrawsWithEveryTool() {
        User user;
        user.edit(blankMap(5, 3));
        user.hover({0, 0});
        user.press(Qt::Key_Right);
        user.hold(Qt::Key_Return, true);
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Right);
        user.hold(Qt::Key_Return, false);
        QCOMPARE(layerSketch(user), ".###.|.....|.....");
        QCOMPARE(user.document().history().count(), 1);

        user.press(Qt::Key_Down);
        user.click("Coin");
        user.press(Qt::Key_Return);
        QCOMPARE(cellOf(boxesOf(user).at(0).center()), Cell({3, 1}));
        user.press(Qt::ALT | Qt::Key_Left);
        user.press(Qt::Key_Return);
        QCOMPARE(cellOf(boxesOf(user).at(1).center()), Cell({2, 1}));
    }

    void aTileIsReplacedInALevelOrInTheWholeMap() {
        Map map = platformerCampaign({{"P=F"}, {"P=F"}, {"P=F"}});
        map.levels[2].layers[0].locked = true;
        User user;
        user.edit(map);
        const Map before = user.document().map();
        const auto tiles = [&] {
            QStringList names;
            for (const Level& level : user.document().map().levels)
                names << map.tileOf(level.layers[0].tiles.at({1, 0})).tile->name;
            return names.join(u' ');
        };
        willReplace(user, "One-way", "Spikes", "This level");
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QCOMPARE(tiles(), "spikes ledge ledge");
        verifyOneStep(user, before);
        willReplace(user, "One-way", "Spikes", "The whole map");
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QCOMPARE(tiles(), "spikes spikes ledge");
        verifyOneStep(user, before);
    }

    void aReplacedPrefabKeepsItsFeetItsIdAndWhatStillApplies() {
        Map map = platformerMap({"...", ".H.", "###"});
        objectOf(map, "mad-hatter").properties = {{"name", "Guard"}, {"patrol", "64"}};
        User user;
        user.edit(map);
        const Map before = user.document().map();
        const QRectF box = boxesOf(user).front();
        const auto object = [&] { return user.document().level().objects->front(); };
        willReplace(user, "Mad Hatter", "Lizard Goon", "This level");
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QCOMPARE(object().prefab, "lizard-goon");
        QCOMPARE(object().id, objectOf(map, "mad-hatter").id);
        QVERIFY(object().properties == objectOf(map, "mad-hatter").properties);
        QCOMPARE(boxesOf(user).front().bottom(), box.bottom());
        QCOMPARE(boxesOf(user).front().center().x(), box.center().x());
        verifyOneStep(user, before);
        willReplace(user, "Mad Hatter", "Coin", "This level");
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QVERIFY(object().properties == Properties({{"name", "Guard"}}));
    }

    void objectsAreAlignedAndDistributed() {
        User user;
        edit(user, {"c......", ".H.....", "......c"});
        const Map before = user.document().map();
        const std::vector<QRectF> old = boxesOf(user);
        QVERIFY(!commandNamed(user, "Align the Bottoms").isEnabled());
        VERIFY_CONTAINS(commandNamed(user, "Align the Bottoms").toolTip(), "Select two or more");
        const auto run = [&](const char* command) {
            user.press(QKeySequence::SelectAll);
            user.command(command);
            std::vector<QRectF> boxes = boxesOf(user);
            verifyOneStep(user, before);
            return boxes;
        };
        for (const QRectF& box : run("Align the Bottoms"))
            QCOMPARE(box.bottom(), old[2].bottom());
        for (const QRectF& box : run("Align the Left"))
            QCOMPARE(box.left(), old[0].left());
        for (const QRectF& box : run("Centres in a Column"))
            QCOMPARE(box.center().x(), (old[0].left() + old[2].right()) / 2);
        const std::vector<QRectF> spread = run("Distribute Horizontally");
        QCOMPARE(spread[0], old[0]);
        QCOMPARE(spread[2], old[2]);
        QCOMPARE(spread[1].left() - spread[0].right(), spread[2].left() - spread[1].right());
    }

    void theCanvasHasAContextMenuForWhatIsUnderTheMouse() {
        User user;
        edit(user, {"c.c", "###"});
        user.drag({{2, 0}}, {}, Qt::RightButton);
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(user.window().editor().toolbox().prefab(), "coin");
        user.drag({{2, 0}}, Qt::ShiftModifier, Qt::RightButton);
        chooseFromMenu("Delete");
        QCOMPARE(boxesOf(user).size(), 1U);
        user.press(Qt::Key_V);
        user.drag({{0, 0}}, {}, Qt::RightButton);
        chooseFromMenu("Duplicate");
        QCOMPARE(cellOf(boxesOf(user).at(1).center()), Cell({1, 0}));
    }

    void layersAndLevelsHaveContextMenus() {
        User user;
        edit(user, {"P.", "##"});
        openMenuOf(user, "Layers");
        chooseFromMenu("Duplicate the layer");
        QCOMPARE(user.document().level().layers.size(), 2U);
        openMenuOf(user, "Levels");
        chooseFromMenu("Add a level");
        QCOMPARE(user.document().map().levels.size(), 2U);
    }

    void theOutlineFindsObjectsInAllLevels() {
        Map map = platformerCampaign({{"Pc.F"}, {"P.iF"}});
        objectOf(map, "sign").properties["text"] = "Mind the gap";
        User user;
        user.edit(map);
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
        const auto& tree = *findNamedWidget<QTreeWidget>(user.window(), "Objects");
        QTRY_COMPARE(tree.topLevelItemCount(), 2);
        QCOMPARE(tree.topLevelItem(0)->childCount(), 3);
        user.fill("Find objects", "gap");
        QCOMPARE(tree.topLevelItemCount(), 1);
        user.press(Qt::Key_Return);
        QCOMPARE(user.document().levelIndex(), 1);
        QCOMPARE(user.document().selection().objects, QStringList{objectOf(map, "sign").id});
        user.press(Qt::Key_Delete);
        QCOMPARE(tree.topLevelItemCount(), 0);
    }

    void controlFFindsInAScript() {
        User user;
        edit(user, {"P"});
        emit user.document().scriptRequested(builtin::scripts().begin()->first, 1);
        const auto& code = *user.window().findChild<CodeEdit*>();
        const QString text = code.toPlainText();
        user.press(QKeySequence::Find);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Find");
        user.fill("Find", "end");
        const auto first = text.indexOf("end", 0, Qt::CaseInsensitive);
        QCOMPARE(code.textCursor().selectionStart(), first);
        user.press(Qt::Key_Return);
        QCOMPARE(code.textCursor().selectionStart(), text.indexOf("end", first + 1, Qt::CaseInsensitive));
        QVERIFY(user.sees("2 of "));
        user.press(Qt::SHIFT | Qt::Key_Return);
        user.press(Qt::SHIFT | Qt::Key_Return);
        QCOMPARE(code.textCursor().selectionStart(), text.lastIndexOf("end", -1, Qt::CaseInsensitive));
        user.fill("Find", "no such words");
        QVERIFY(user.sees("Not found"));
        user.press(Qt::Key_Escape);
        QVERIFY(code.hasFocus());
    }

    void aLevelIsExportedAsAPicture() {
        User user;
        edit(user, {"...", "#.."});
        user.willChooseFile(user.folder.filePath("level.png"));
        user.command("PNG");
        const QImage picture(user.folder.filePath("level.png"));
        QCOMPARE(picture.size(), QSize(3, 2) * unitsPerTile);
        QVERIFY(picture.pixel(16, 56) != picture.pixel(80, 56));
    }

    void aShortcutIsReboundAndRemembered() {
        User user;
        user.edit(blankMap(3, 3));
        const auto rebind = [&](const QString& command, Qt::Key key) {
            QString status;
            user.onNextDialog([&](QWidget& dialog) {
                QTest::keyClicks(dialog.findChild<QLineEdit*>(), command);
                QTest::keyClick(findNamedWidget<QWidget>(dialog, "New shortcut"), key);
                QCoreApplication::processEvents();
                for (const QLabel* label : dialog.findChildren<QLabel*>())
                    status += label->text();
                dialog.close();
            });
            user.command("Keyboard Shortcuts");
            return status;
        };
        VERIFY_CONTAINS(rebind("Eraser", Qt::Key_Space), "Nothing changed");
        VERIFY_CONTAINS(rebind("Eraser", Qt::Key_F), "and no longer \"Bucket Fill\"");
        user.restart();
        user.edit(blankMap(3, 3));
        const Toolbox& toolbox = user.window().editor().toolbox();
        user.press(Qt::Key_E);
        QCOMPARE(toolbox.kind(), ToolKind::Brush);
        user.press(Qt::Key_F);
        QCOMPARE(toolbox.kind(), ToolKind::Eraser);
        QCOMPARE(commandNamed(user, "Eraser").toolTip(), "Eraser (F)");
        user.window().editor().shortcuts().resetAll();
        user.press(Qt::Key_F);
        QCOMPARE(toolbox.kind(), ToolKind::Bucket);
        QVERIFY(user.window().editor().shortcuts().changes().isEmpty());
    }

    void commandsHaveNamesAndShortcutsOfTheirOwn() {
        User user;
        user.edit(blankMap(3, 3));
        QStringList taken;
        for (const ShortcutTable::Command& command : user.window().editor().shortcuts().commands()) {
            taken << commandNameOf(*command.action);
            for (const QKeySequence& keys : command.defaults)
                taken << "key " + keys.toString();
        }
        for (const QString& each : taken)
            QVERIFY2(taken.count(each) == 1, qPrintable(each));
    }

    void thePreviewAnimatesObjectsAndShiftsLayers() {
        Map map = platformerMap({"c.......", "........"});
        Level& level = map.levels[0];
        level.backdrop = "#102030";
        level.layers.push_back({.name = "Far", .tiles = TileGrid(level.size), .solid = false, .parallax = 0});
        level.layers[1].tiles.set({4, 1}, 1);
        User user;
        user.edit(map);
        user.canvas().lookAt(QPointF(2, 1) * unitsPerTile);
        const QImage still = user.canvas().viewport()->grab().toImage();
        const QColor ground = shownColour(user, {4, 1});
        user.press(Qt::Key_A);
        QCOMPARE(shownColour(user, {2, 1}), ground);
        QCOMPARE(shownColour(user, {4, 1}), QColor("#102030"));
        const QImage first = user.canvas().viewport()->grab().toImage();
        QTRY_VERIFY(user.canvas().viewport()->grab().toImage() != first);
        user.press(Qt::Key_A);
        QCOMPARE(user.canvas().viewport()->grab().toImage(), still);

        user.press(Qt::Key_A);
        user.document().setLayerIndex(1);
        user.drag({{1, 1}});
        QVERIFY(user.sees("The preview has shifted this layer"));
        QVERIFY(!user.document().modified());
    }
};

FUSEYARD_SUITE(EverydayTest);
#include "everyday_test.moc"
