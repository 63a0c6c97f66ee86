#include "editor/docks/layers_panel.h"

#include "editor/docks/asset_picking.h"
#include "editor/operations/layer_outline.h"
#include "editor/operations/structure.h"
#include "editor/widgets/availability.h"
#include "editor/widgets/icons.h"
#include "gamecore/base/indexing.h"

#include <QAction>
#include <QDropEvent>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTreeWidget>

namespace fuseyard {
namespace {

constexpr int layerKindRole = Qt::UserRole;
constexpr int layerIndexRole = Qt::UserRole + 1;
constexpr int lockColumn = 1;

/// A tree whose rows can be dragged, and which tells when one has been dropped.
class ReorderableTree final : public QTreeWidget {
public:
    std::function<void()> onDropped;
    bool isDropping = false;

    /// The column of the locks has no text to edit.
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override {
        return index.column() != lockColumn && QTreeWidget::edit(index, trigger, event);
    }

protected:
    void dropEvent(QDropEvent* event) override {
        const QScopedValueRollback guard(isDropping, true);
        QTreeWidget::dropEvent(event);
        // The drag is still going on, and needs the rows as they are.
        QMetaObject::invokeMethod(this, onDropped, Qt::QueuedConnection);
    }
};

LayerNode layerNodeOf(const QTreeWidgetItem& item) {
    return {static_cast<LayerKind>(item.data(0, layerKindRole).toInt()), item.data(0, layerIndexRole).toInt()};
}

LayerTree layerTreeUnder(const QTreeWidgetItem& parent) {
    LayerTree nodes;
    for (int row = parent.childCount() - 1; row >= 0; --row) {
        nodes.push_back(layerNodeOf(*parent.child(row)));
        nodes.back().children = layerTreeUnder(*parent.child(row));
    }
    return nodes;
}

const char* layerIconOf(const Level& level, const LayerNode& node) {
    if (node.kind != LayerKind::Tiles)
        return node.kind == LayerKind::Objects ? "object" : "open";
    const Layer& layer = at(level.layers, node.index);
    if (layer.rules)
        return "wand";
    return layer.image ? "image" : "terrain";
}

} // namespace

LayersPanel::LayersPanel(Previewers previewers, QWidget* parent)
    : OutlinePanel(new ReorderableTree, tr("Layers"), parent), m_tree(findChild<QTreeWidget*>()) {
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(14);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setDragDropMode(QAbstractItemView::InternalMove);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(0);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->resizeSection(lockColumn, 28);
    addCommands(previewers);

    static_cast<ReorderableTree*>(m_tree)->onDropped = [this] {
        rearrangeLayers(document(), tr("Move a layer"), layerTreeUnder(*m_tree->invisibleRootItem()));
    };
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        // A row that is being dropped leaves the tree for a moment, and another becomes current meanwhile.
        if (item && !refreshing() && hasDocument() && !static_cast<ReorderableTree*>(m_tree)->isDropping)
            document().setCurrentLayerNode(layerNodeOf(*item).kind, layerNodeOf(*item).index);
    });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (refreshing())
            return;
        const LayerNode node = layerNodeOf(*item);
        setHeading(document(), tr("Change a layer"), node,
                   {item->text(0), item->checkState(0) == Qt::Checked, headingOf(document().level(), node).locked});
    });
    connect(m_tree, &QTreeWidget::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == lockColumn)
            toggleLock(document().currentLayerNode());
    });
}

void LayersPanel::addCommands(Previewers previewers) {
    addButton("add", tr("Add a layer"), [this] { addLayer(document()); });
    addButton("object", tr("Add an object layer"), [this] { addObjectLayer(document()); });
    addButton("image", tr("Add an image layer"), [this, previewers] { askAndAddImageLayer(document(), previewers); });
    addButton("open", tr("Put the layer into a new group"), [this] { groupLayer(document()); });
    m_ungroup = addMenuCommand(nullptr, tr("Ungroup"), [this] { ungroupLayers(document()); });
    addMenuCommand("duplicate", tr("Duplicate the layer"), [this] { duplicateLayer(document()); });
    m_remove = addButton("remove", tr("Remove the layer"), [this] { removeLayer(document()); });
    m_up = addButton("up", tr("Move the layer up"), [this] { moveLayer(document(), LayerStep::Forward); });
    m_down = addButton("down", tr("Move the layer down"), [this] { moveLayer(document(), LayerStep::Back); });
    m_lock = addButton("lock", tr("Lock the layer"), [this] { toggleLock(document().currentLayerNode()); });
    m_lock->setCheckable(true);
    m_takeObjects = addMenuCommand(nullptr, tr("Move the selected objects here"),
                                   [this] { moveSelectionToObjectLayer(document()); });
}

void LayersPanel::toggleLock(const LayerNode& node) {
    LayerHeading heading = headingOf(document().level(), node);
    heading.locked = !heading.locked;
    setHeading(document(), heading.locked ? tr("Lock a layer") : tr("Unlock a layer"), node, heading);
}

void LayersPanel::refresh() {
    m_tree->setRootIsDecorated(!document().level().groups.empty());
    showNodes(*m_tree->invisibleRootItem(), layerTreeOf(document().level()));
    enableCommands();
}

void LayersPanel::showNodes(QTreeWidgetItem& parent, const LayerTree& nodes) {
    const int rowsBefore = parent.childCount();
    while (parent.childCount() > countOf(nodes))
        delete parent.takeChild(parent.childCount() - 1);
    for (int row = 0; row < countOf(nodes); ++row)
        showNode(row < parent.childCount() ? *parent.child(row) : *new QTreeWidgetItem(&parent),
                 at(nodes, countOf(nodes) - 1 - row));
    if (parent.childCount() > rowsBefore && &parent != m_tree->invisibleRootItem())
        parent.setExpanded(true);
}

void LayersPanel::showNode(QTreeWidgetItem& item, const LayerNode& node) {
    const Level& level = document().level();
    const LayerHeading heading = headingOf(level, node);
    const LayerState state = stateOfNode(level, node);
    item.setData(0, layerKindRole, static_cast<int>(node.kind));
    item.setData(0, layerIndexRole, node.index);
    item.setFlags((item.flags() | Qt::ItemIsEditable).setFlag(Qt::ItemIsDropEnabled, node.kind == LayerKind::Group));
    item.setText(0, heading.name);
    item.setIcon(0, themedIcon(layerIconOf(level, node)));
    item.setCheckState(0, heading.visible ? Qt::Checked : Qt::Unchecked);
    item.setData(0, Qt::ForegroundRole, state.visible ? QVariant() : QVariant(palette().placeholderText()));
    item.setIcon(lockColumn, state.locked ? themedIcon("lock") : QIcon());
    item.setToolTip(lockColumn, state.locked && !heading.locked ? tr("Its group is locked.") : QString());

    // The layers that get the next stroke and the next object are bold.
    QFont font = m_tree->font();
    font.setBold((node.kind == LayerKind::Tiles && node.index == document().layerIndex()) ||
                 (node.kind == LayerKind::Objects && node.index == document().objectLayerIndex()));
    item.setFont(0, font);
    showNodes(item, node.children);
    if (layerNodeOf(item) == document().currentLayerNode() && m_tree->currentItem() != &item)
        m_tree->setCurrentItem(&item);
}

void LayersPanel::enableCommands() {
    const auto whyNot = [](const Result<LayerTree>& tree) { return tree ? QString() : tree.error().cause; };
    const LayerNode current = document().currentLayerNode();
    setWhyDisabled(*m_remove, whyNot(treeAfterRemoving(document())));
    setWhyDisabled(*m_up, whyNot(treeAfterStep(document(), LayerStep::Forward)));
    setWhyDisabled(*m_down, whyNot(treeAfterStep(document(), LayerStep::Back)));
    m_lock->setChecked(headingOf(document().level(), current).locked);
    m_ungroup->setVisible(current.kind == LayerKind::Group);
    m_takeObjects->setVisible(current.kind == LayerKind::Objects);
    setWhyDisabled(*m_takeObjects, document().selection().objects.isEmpty() ? tr("No object is selected.") : QString());
}

} // namespace fuseyard
