#include "editor/panels/outline_panels.h"

#include "editor/document/structure.h"
#include "editor/games/game_editing.h"
#include "editor/panels/icons.h"
#include "gamecore/base/indexing.h"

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

OutlinePanel::OutlinePanel(const QString& noun, QWidget* parent)
    : DocumentPanel(parent), m_list(new QListWidget(this)), m_buttons(new QToolBar(this)) {
    m_buttons->setIconSize({16, 16});
    m_buttons->addAction(themedIcon("add"), tr("Add a %1").arg(noun), this, [this] { add(); });
    m_remove = m_buttons->addAction(themedIcon("remove"), tr("Remove the %1").arg(noun), this, [this] { remove(); });
    m_up = m_buttons->addAction(themedIcon("up"), tr("Move the %1 up").arg(noun), this,
                                [this] { moveTo(m_list->currentRow() - 1); });
    m_down = m_buttons->addAction(themedIcon("down"), tr("Move the %1 down").arg(noun), this,
                                  [this] { moveTo(m_list->currentRow() + 1); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 0);
    layout->setSpacing(0);
    layout->addWidget(m_list);
    layout->addWidget(m_buttons);
    m_list->setMinimumHeight(54);
    // Letters stay the keys of the tools.
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!refreshing())
            choose(row);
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

void LevelsPanel::refresh() {
    QStringList names;
    for (const Level& level : document().map().levels)
        names << level.name;
    setRows(names, document().levelIndex(), 0);
    buttons().actions().front()->setEnabled(editingOf(document().map().game).linksLevels());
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
    document().edit(tr("Rename a level"), [&](Map& map) { at(map.levels, row).name = item.text(); });
}

LayersPanel::LayersPanel(QWidget* parent)
    : OutlinePanel(tr("layer"), parent), m_lock(buttons().addAction(themedIcon("lock"), tr("Lock the layer"))) {
    m_lock->setCheckable(true);
    connect(m_lock, &QAction::triggered, this, [this](bool locked) {
        document().editLevel(locked ? tr("Lock a layer") : tr("Unlock a layer"),
                             [&](Level& level) { at(level.layers, document().layerIndex()).locked = locked; });
    });
}

int LayersPanel::flipped(int index) const {
    return countOf(document().level().layers) - 1 - index;
}

void LayersPanel::refresh() {
    const auto& layers = document().level().layers;
    QStringList names;
    for (const Layer& layer : layers)
        names.prepend(layer.name);
    setRows(names, flipped(document().layerIndex()), editingOf(document().map().game).fixedLayers());
    for (int row = 0; row < names.size(); ++row) {
        const Layer& layer = at(layers, flipped(row));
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
    moveLayer(document(), flipped(row));
}

void LayersPanel::rowEdited(int row, const QListWidgetItem& item) {
    document().editLevel(tr("Change a layer"), [&](Level& level) {
        Layer& layer = at(level.layers, flipped(row));
        layer.name = item.text();
        layer.visible = item.checkState() == Qt::Checked;
    });
}

} // namespace fuseyard
