#include "editor/document/objects.h"
#include "editor/operations/layer_outline.h"
#include "gamecore/formats/native/native.h"
#include "tests/support/editing.h"

#include <QTreeWidget>

using namespace fuseyard;
using namespace fuseyard::test;

/// Object layers and groups in the Layers panel, and what the tools make of hidden and locked ones.
class LayersTest : public QObject {
    Q_OBJECT

    static QTreeWidget& treeOf(User& user) { return *findNamedWidget<QTreeWidget>(user.window(), "Layers"); }
    static QTreeWidgetItem& rowOf(User& user, const QString& name) {
        return *treeOf(user).findItems(name, Qt::MatchRecursive).at(0);
    }
    /// Returns the rows from the top, as "Objects, Group 1(Ground)".
    static QString outlineOf(const QTreeWidgetItem& parent) {
        QStringList rows;
        for (int row = 0; row < parent.childCount(); ++row) {
            const QTreeWidgetItem& item = *parent.child(row);
            rows << item.text(0) + (item.childCount() > 0 ? u'(' + outlineOf(item) + u')' : QString());
        }
        return rows.join(", ");
    }
    static QString outlineOf(User& user) { return outlineOf(*treeOf(user).invisibleRootItem()); }
    static void choose(User& user, const QString& name) { treeOf(user).setCurrentItem(&rowOf(user, name)); }
    static void edit(User& user, const Drawing& rows) {
        Map map = platformerMap(rows);
        map.levels[0].layers[0].name = "Ground";
        user.edit(map);
    }
    static int layerOfObject(User& user, int index) {
        const Level& level = user.document().level();
        return ObjectLayerLookup(level).indexOf(level.objects->at(static_cast<std::size_t>(index)));
    }

private slots:
    void layersMoveThroughGroupsOneUndoStepAtATime() {
        User user;
        edit(user, {"c.", "##"});
        const Map original = user.document().map();
        user.click("Put the layer into a new group");
        user.click("Add an object layer");
        QCOMPARE(outlineOf(user), "Objects, Group 1(Ground)");
        for (const char* expected :
             {"Group 1(Objects, Ground)", "Group 1(Ground, Objects)", "Group 1(Ground), Objects"}) {
            user.click("Move the layer down");
            QCOMPARE(outlineOf(user), expected);
            QCOMPARE(treeOf(user).currentItem()->text(0), "Objects");
        }
        user.click("Move the layer up");
        choose(user, "Group 1");
        user.command("Duplicate the Layer");
        QCOMPARE(outlineOf(user), "Group 1 copy(Ground copy, Objects copy), Group 1(Ground, Objects)");
        QCOMPARE(user.document().level().objects->size(), 2U);
        QVERIFY(layerOfObject(user, 0) != layerOfObject(user, 1));
        Warnings none;
        QVERIFY(must(parseNative(writeNative(user.document().map()), none)) == user.document().map());
        user.click("Remove the layer");
        QCOMPARE(outlineOf(user), "Group 1(Ground, Objects)");
        QCOMPARE(user.document().level().objects->size(), 1U);
        choose(user, "Group 1");
        QVERIFY(!treeAfterRemoving(user.document()));
        ungroupLayers(user.document());
        QCOMPARE(outlineOf(user), "Ground, Objects");
        QCOMPARE(user.document().history().count(), 9);
        user.document().history().setIndex(0);
        QVERIFY(user.document().map() == original);
    }

    void newObjectsGoOntoTheCurrentObjectLayer() {
        User user;
        edit(user, {"c.....", "######"});
        user.click("Add an object layer");
        user.click("Add an object layer");
        QCOMPARE(layerOfObject(user, 0), 0);
        user.click("Coin");
        user.drag({{2, 0}});
        QCOMPARE(layerOfObject(user, 1), 1);
        user.press(QKeySequence::Copy);
        choose(user, "Objects");
        user.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(layerOfObject(user, 2), 1);
        moveSelectionToObjectLayer(user.document());
        QCOMPARE(layerOfObject(user, 2), 0);
        user.press(QKeySequence::Paste);
        user.drag({{5, 0}});
        QCOMPARE(layerOfObject(user, 3), 0);
        rowOf(user, "Objects").setText(0, "Treasure");
        QCOMPARE(layerOfObject(user, 3), 0);
        QCOMPARE(user.document().objectLayerIndex(), 0);
    }

    void aLockedOrHiddenGroupKeepsTheToolsFromItsMembers() {
        User user;
        edit(user, {"c..", "#.."});
        user.click("Put the layer into a new group");
        user.click("Add an object layer");
        user.click("Move the layer down");
        choose(user, "Group 1");
        user.click("Lock the layer");
        const Map locked = user.document().map();
        user.drag({{1, 1}});
        QVERIFY(user.sees("is locked, so nothing was painted"));
        user.click("Coin");
        user.drag({{2, 0}});
        QVERIFY(user.sees("Nothing was placed"));
        user.press(Qt::Key_E);
        user.drag({{0, 0}});
        user.press(QKeySequence::SelectAll);
        QVERIFY(user.document().selection().objects.isEmpty());
        user.press(Qt::Key_Delete);
        QVERIFY(user.document().map() == locked);

        user.click("Lock the layer");
        user.press(Qt::Key_V);
        user.press(Qt::Key_Escape);
        user.drag({{0, 0}});
        QCOMPARE(user.document().selection().objects.size(), 1);
        rowOf(user, "Group 1").setCheckState(0, Qt::Unchecked);
        QVERIFY(user.document().selection().objects.isEmpty());
        QVERIFY(!objectAt(user.document(), QPointF(0.5, 0.5) * unitsPerTile));
    }

    void removingAnObjectLayerClearsTheLinksToItsObjects() {
        Map map = platformerMap({"...", "...", "w.A"});
        map.levels[0].objectLayers = {{.name = "Gates"}};
        objectOf(map, "gate").layer = "Gates";
        objectOf(map, "switch").properties["switch.gate"] = objectOf(map, "gate").id;
        User user;
        user.edit(map);
        choose(user, "Gates");
        user.click("Remove the layer");
        QCOMPARE(user.document().level().objects->size(), 1U);
        QVERIFY(!user.document().level().objects->front().properties.contains("switch.gate"));
        QCOMPARE(user.document().history().count(), 1);
    }

    void theGamesCellsStayAtTheBack() {
        User user;
        user.edit(bombeirbMap({{"P.Q"}}));
        user.click("Add a layer");
        const Map before = user.document().map();
        rearrangeLayers(user.document(), "Move", LayerTree{{LayerKind::Tiles, 1}, {LayerKind::Tiles, 0}});
        QVERIFY(user.sees("backmost layer"));
        QVERIFY(user.document().map() == before);
    }
};

FUSEYARD_SUITE(LayersTest);
#include "layers_test.moc"
