#include "editor/commands/menus.h"

#include "editor/editor.h"
#include "editor/widgets/icons.h"

#include <QMenu>
#include <QMenuBar>

namespace fuseyard {

QMenu* Menus::begin(const QString& title) {
    m_menu = editor.menuBar()->addMenu(title);
    return m_menu;
}

void Menus::separate() {
    m_menu->addSeparator();
}

QAction* Menus::command(const char* icon, const QString& text, const QString& key, std::function<void(MapView&)> act) {
    QAction* action = m_menu->addAction(text, &editor, [&editor = editor, act = std::move(act)] {
        if (!editor.view())
            return;
        editor.view()->setFocus();
        editor.view()->cancelGesture();
        act(*editor.view());
    });
    if (icon)
        action->setIcon(themedIcon(icon));
    action->setShortcuts(QKeySequence::listFromString(key));
    if (!key.isEmpty())
        action->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    return action;
}

QAction* Menus::toggle(const char* icon, const QString& text, const QString& key,
                       const std::function<void(bool)>& act) {
    QAction* action = command(icon, text, key, [](MapView&) {});
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, &editor, act);
    return action;
}

} // namespace fuseyard
