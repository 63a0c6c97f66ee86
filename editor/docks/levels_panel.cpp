#include "editor/docks/levels_panel.h"

#include "editor/games/game_editing.h"
#include "editor/operations/levels.h"
#include "editor/widgets/availability.h"
#include "gamecore/map/identity.h"

#include <QListWidget>
#include <QPainter>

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

LevelsPanel::LevelsPanel(QWidget* parent)
    : OutlinePanel(new QListWidget, tr("Levels"), parent), m_list(findChild<QListWidget*>()) {
    addButton("add", tr("Add a level"), [this] { addLevel(document()); });
    m_remove = addButton("remove", tr("Remove the level"), [this] { removeLevel(document()); });
    m_up = addButton("up", tr("Move the level up"), [this] { moveLevel(document(), document().levelIndex() - 1); });
    m_down =
        addButton("down", tr("Move the level down"), [this] { moveLevel(document(), document().levelIndex() + 1); });
    addButton("duplicate", tr("Duplicate the level"), [this] { duplicateLevel(document()); });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!refreshing())
            document().setLevelIndex(row);
    });
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (!refreshing())
            renameLevel(document(), m_list->row(item), item->text());
    });
}

void LevelsPanel::refresh() {
    const QStringList names = namesOf(document().map().levels);
    const bool showsNumbers = gameEditingFor(document().map().game).showsLevelNumbers();
    // The items are reused, because one of them may be emitting a signal.
    while (m_list->count() > names.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < names.size(); ++row) {
        if (row == m_list->count())
            m_list->addItem(QString());
        QListWidgetItem* item = m_list->item(row);
        item->setText(names[row]);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setIcon(showsNumbers ? numberIcon(row + 1, *this) : QIcon());
    }
    const int current = document().levelIndex();
    m_list->setCurrentRow(current);
    setWhyDisabled(*m_remove, names.size() == 1 ? tr("A map needs at least one level.") : QString());
    setWhyDisabled(*m_up, current == 0 ? tr("It is the first level already.") : QString());
    setWhyDisabled(*m_down, current + 1 == names.size() ? tr("It is the last level already.") : QString());
}

} // namespace fuseyard
