#include "editor/docks/outline_panel.h"

#include "editor/widgets/availability.h"
#include "editor/widgets/icons.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QMenu>
#include <QToolBar>

namespace fuseyard {

OutlinePanel::OutlinePanel(QAbstractItemView* view, const QString& name, QWidget* parent)
    : DocumentPanel(parent), m_buttons(new QToolBar(this)), m_menu(new QMenu(this)) {
    m_buttons->setIconSize({16, 16});
    explainDisabledEntries(*m_menu);
    m_menu->addAction(tr("Rename"), this, [view] { view->edit(view->currentIndex().siblingAtColumn(0)); });
    view->setAccessibleName(name);
    view->setMinimumHeight(54);
    // Typing does not start renaming, because letters are the shortcuts of the tools.
    view->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view, &QWidget::customContextMenuRequested, this,
            [this, view](QPoint place) { m_menu->popup(view->viewport()->mapToGlobal(place)); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 0);
    layout->setSpacing(0);
    layout->addWidget(view);
    layout->addWidget(m_buttons);
}

QAction* OutlinePanel::addMenuCommand(const char* icon, const QString& name, const std::function<void()>& run) {
    return m_menu->addAction(icon ? themedIcon(icon) : QIcon(), name, this, run);
}

QAction* OutlinePanel::addButton(const char* icon, const QString& name, const std::function<void()>& run) {
    QAction* action = addMenuCommand(icon, name, run);
    addCommandButton(*action);
    return action;
}

void OutlinePanel::addCommandButton(QAction& command) {
    m_buttons->addAction(&command);
    m_buttons->widgetForAction(&command)->setFocusPolicy(Qt::TabFocus);
}

void OutlinePanel::addMenuCommands(const QList<QAction*>& commands) {
    m_menu->addSeparator();
    m_menu->addActions(commands);
}

} // namespace fuseyard
