#include "editor/panels/outline_panels.h"

#include "editor/games/game_editing.h"
#include "editor/panels/icons.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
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

OutlinePanel::OutlinePanel(const QString& addLabel, const QString& removeLabel, QWidget* parent)
    : DocumentPanel(parent), m_list(new QListWidget(this)) {
    auto* buttons = new QToolBar(this);
    buttons->setOrientation(Qt::Vertical);
    buttons->setIconSize({16, 16});
    m_add = buttons->addAction(themedIcon("add"), addLabel, this, [this] { add(); });
    m_remove = buttons->addAction(themedIcon("remove"), removeLabel, this, [this] { remove(); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 4);
    layout->setSpacing(0);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    m_list->setMinimumHeight(60);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!refreshing())
            choose(row);
    });
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (!refreshing())
            rowEdited(m_list->row(item), *item);
    });
}

void OutlinePanel::setRows(const QStringList& names, int current, bool mayAdd) {
    while (m_list->count() > names.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < names.size(); ++row) {
        if (row == m_list->count())
            m_list->addItem(QString());
        m_list->item(row)->setText(names[row]);
        m_list->item(row)->setFlags(m_list->item(row)->flags() | Qt::ItemIsEditable);
    }
    m_list->setCurrentRow(current);
    m_add->setEnabled(mayAdd);
    m_remove->setEnabled(names.size() > 1);
}

void LevelsPanel::refresh() {
    QStringList names;
    for (const Level& level : document().map().levels)
        names << level.name;
    setRows(names, document().levelIndex(),
            editingOf(document().map().game).linksLevels() && names.size() < limits::levels);
    for (int row = 0; row < names.size(); ++row)
        list().item(row)->setIcon(numberIcon(row, *this));
}

void LevelsPanel::add() {
    const Level& model = document().level();
    Level level{tr("Level %1").arg(countOf(document().map().levels)), model.size, model.backdrop, model.music};
    for (const Layer& layer : model.layers)
        level.layers.push_back({layer.name, TileGrid(model.size), layer.solid});
    document().change([&](Map& map) { map.levels.push_back(level); });
    document().setLevelIndex(countOf(document().map().levels) - 1);
    document().commit(tr("Add a level"));
}

void LevelsPanel::remove() {
    const int index = document().levelIndex();
    document().edit(tr("Remove a level"), [&](Map& map) {
        editingOf(map.game).removingLevel(map, index);
        map.levels.erase(map.levels.begin() + index);
    });
}

void LevelsPanel::rowEdited(int row, const QListWidgetItem& item) {
    document().edit(tr("Rename a level"), [&](Map& map) { at(map.levels, row).name = item.text(); });
}

int LayersPanel::flipped(int index) const {
    return countOf(document().level().layers) - 1 - index;
}

void LayersPanel::refresh() {
    const auto& layers = document().level().layers;
    QStringList names;
    for (const Layer& layer : layers)
        names.prepend(layer.name);
    setRows(names, flipped(document().layerIndex()),
            editingOf(document().map().game).layered() && names.size() < limits::layers);
    for (int row = 0; row < names.size(); ++row)
        list().item(row)->setCheckState(at(layers, flipped(row)).visible ? Qt::Checked : Qt::Unchecked);
}

void LayersPanel::add() {
    const int index = document().layerIndex() + 1;
    document().editLevel(tr("Add a layer"), [&](Level& level) {
        level.layers.insert(level.layers.begin() + index,
                            {tr("Layer %1").arg(countOf(level.layers) + 1), TileGrid(level.size)});
    });
    document().setLayerIndex(index);
}

void LayersPanel::remove() {
    const int index = document().layerIndex();
    document().editLevel(tr("Remove a layer"), [&](Level& level) { level.layers.erase(level.layers.begin() + index); });
}

void LayersPanel::rowEdited(int row, const QListWidgetItem& item) {
    document().editLevel(tr("Change a layer"), [&](Level& level) {
        Layer& layer = at(level.layers, flipped(row));
        layer.name = item.text();
        layer.visible = item.checkState() == Qt::Checked;
    });
}

} // namespace fuseyard
