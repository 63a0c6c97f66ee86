#include "editor/commands/menu_builder.h"

#include "editor/editor.h"
#include "editor/widgets/icons.h"

#include <QMenu>
#include <QMenuBar>

namespace fuseyard {

QMenu* MenuBuilder::beginMenu(const QString& title) {
    m_menu = editor.menuBar()->addMenu(title);
    return m_menu;
}

void MenuBuilder::addSeparator() {
    m_menu->addSeparator();
}

QAction* MenuBuilder::addCommand(const char* icon, const QString& text, const QString& key,
                                 std::function<void(MapView&)> run) {
    QAction* action = m_menu->addAction(text, &editor, [&editor = editor, run = std::move(run)] {
        if (!editor.view())
            return;
        editor.view()->setFocus();
        editor.view()->cancelGesture();
        run(*editor.view());
    });
    if (icon)
        action->setIcon(themedIcon(icon));
    action->setShortcuts(QKeySequence::listFromString(key));
    if (!key.isEmpty())
        action->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    return action;
}

QAction* MenuBuilder::addToggle(const char* icon, const QString& text, const QString& key,
                                const std::function<void(bool)>& run) {
    QAction* action = addCommand(icon, text, key, [](MapView&) {});
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, &editor, run);
    return action;
}

} // namespace fuseyard
