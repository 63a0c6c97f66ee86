#include "editor/docks/outline_panels.h"

#include "editor/docks/asset_picking.h"
#include "editor/games/game_editing.h"
#include "editor/operations/structure.h"
#include "editor/widgets/icons.h"
#include "gamecore/base/indexing.h"
#include "gamecore/map/identity.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QToolBar>

namespace fuseyard {
namespace {

/// Doors name levels by number, so the list shows it.
QIcon numberIcon(int number, const QWidget& widget) {
    constexpr int side = 18;
    QPixmap pixmap(QSize(side, side) * widget.devicePixelRatio());
    pixmap.setDevicePixelRatio(widget.devicePixelRatio());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setPen(widget.palette().color(QPalette::PlaceholderText));
    painter.drawText(QRect(0, 0, side, side), Qt::AlignCenter, QString::number(number));
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

void OutlinePanel::setAddable(bool addable) {
    m_add->setEnabled(addable);
}

QAction* OutlinePanel::addButton(const char* icon, const QString& name) {
    QAction* action = m_buttons->addAction(themedIcon(icon), name);
    m_buttons->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    return action;
}

OutlinePanel::OutlinePanel(const Names& names, QWidget* parent)
    : DocumentPanel(parent), m_list(new QListWidget(this)), m_buttons(new QToolBar(this)) {
    m_buttons->setIconSize({16, 16});
    m_list->setAccessibleName(names.list);
    m_add = addButton("add", names.add);
    m_remove = addButton("remove", names.remove);
    m_up = addButton("up", names.up);
    m_down = addButton("down", names.down);
    connect(m_add, &QAction::triggered, this, [this] { add(); });
    connect(m_remove, &QAction::triggered, this, [this] { remove(); });
    connect(m_up, &QAction::triggered, this, [this] { moveTo(m_list->currentRow() - 1); });
    connect(m_down, &QAction::triggered, this, [this] { moveTo(m_list->currentRow() + 1); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 0);
    layout->setSpacing(0);
    layout->addWidget(m_list);
    layout->addWidget(m_buttons);
    m_list->setMinimumHeight(54);
    // Typing does not start renaming, because letters are the shortcuts of the tools.
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!refreshing())
            makeCurrent(row);
    });
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (!refreshing())
            rowEdited(m_list->row(item), *item);
    });
}

void OutlinePanel::setRows(const QStringList& names, int current, int fixedRows) {
    while (m_list->count() > names.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < names.size(); ++row) {
        if (row == m_list->count())
            m_list->addItem(QString());
        m_list->item(row)->setText(names[row]);
        m_list->item(row)->setFlags(m_list->item(row)->flags() | Qt::ItemIsEditable);
    }
    m_list->setCurrentRow(current);
    const int movable = countOf(names) - fixedRows;
    m_remove->setEnabled(names.size() > 1 && current < movable);
    m_up->setEnabled(current > 0 && current < movable);
    m_down->setEnabled(current + 1 < movable);
}

LevelsPanel::LevelsPanel(QWidget* parent)
    : OutlinePanel(
          {tr("Levels"), tr("Add a level"), tr("Remove the level"), tr("Move the level up"), tr("Move the level down")},
          parent) {}

void LevelsPanel::refresh() {
    const QStringList names = namesOf(document().map().levels);
    setRows(names, document().levelIndex(), 0);
    setAddable(gameEditingFor(document().map().game).hasCampaigns());
    for (int row = 0; row < names.size(); ++row)
        list().item(row)->setIcon(numberIcon(row, *this));
}

void LevelsPanel::add() {
    addLevel(document());
}

void LevelsPanel::remove() {
    removeLevel(document());
}

void LevelsPanel::moveTo(int row) {
    moveLevel(document(), row);
}

void LevelsPanel::rowEdited(int row, const QListWidgetItem& item) {
    renameLevel(document(), row, item.text());
}

LayersPanel::LayersPanel(Previewers previewers, QWidget* parent)
    : OutlinePanel(
          {tr("Layers"), tr("Add a layer"), tr("Remove the layer"), tr("Move the layer up"), tr("Move the layer down")},
          parent),
      m_lock(addButton("lock", tr("Lock the layer"))) {
    connect(addButton("image", tr("Add an image layer")), &QAction::triggered, this,
            [this, previewers] { askAndAddImageLayer(document(), previewers); });
    m_lock->setCheckable(true);
    connect(m_lock, &QAction::triggered, this, [this](bool locked) {
        document().editLevel(locked ? tr("Lock a layer") : tr("Unlock a layer"),
                             [&](Level& level) { at(level.layers, document().layerIndex()).locked = locked; });
    });
}

int LayersPanel::reversedIndex(int index) const {
    return countOf(document().level().layers) - 1 - index;
}

void LayersPanel::refresh() {
    const auto& layers = document().level().layers;
    QStringList names;
    for (const Layer& layer : layers)
        names.prepend(layer.name);
    setRows(names, reversedIndex(document().layerIndex()), gameEditingFor(document().map().game).gameLayerCount());
    for (int row = 0; row < names.size(); ++row) {
        const Layer& layer = at(layers, reversedIndex(row));
        list().item(row)->setCheckState(layer.visible ? Qt::Checked : Qt::Unchecked);
        list().item(row)->setIcon(layer.locked ? themedIcon("lock") : QIcon());
    }
    m_lock->setChecked(document().layer().locked);
}

void LayersPanel::add() {
    addLayer(document());
}

void LayersPanel::remove() {
    removeLayer(document());
}

void LayersPanel::moveTo(int row) {
    moveLayer(document(), reversedIndex(row));
}

void LayersPanel::rowEdited(int row, const QListWidgetItem& item) {
    document().editLevel(tr("Change a layer"), [&](Level& level) {
        Layer& layer = at(level.layers, reversedIndex(row));
        if (layer.name != item.text())
            editKeepingIds(level.layers, [&] { layer.name = item.text(); });
        layer.visible = item.checkState() == Qt::Checked;
    });
}

} // namespace fuseyard
