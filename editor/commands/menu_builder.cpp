#include "editor/commands/menu_builder.h"

#include "editor/editor.h"
#include "editor/widgets/availability.h"
#include "editor/widgets/icons.h"

#include <QMenu>
#include <QMenuBar>
#include <QScopedValueRollback>

namespace fuseyard {

QMenu* MenuBuilder::beginMenu(const QString& title) {
    m_menu = editor.menuBar()->addMenu(title);
    m_title = m_menu->menuAction()->iconText();
    explainDisabledEntries(*m_menu);
    return m_menu;
}

void MenuBuilder::addSeparator() {
    m_menu->addSeparator();
}

QMenu* MenuBuilder::addSubmenu(const QString& title, const std::function<void()>& fill) {
    QMenu* submenu = m_menu->addMenu(title);
    explainDisabledEntries(*submenu);
    const QScopedValueRollback inside(m_menu, submenu);
    const QScopedValueRollback titled(m_title, submenu->menuAction()->iconText());
    fill();
    return submenu;
}

QAction* MenuBuilder::addFocusCommand(const char* icon, const QString& text, const QString& key,
                                      std::function<void(MapView&)> run) {
    QAction* action = m_menu->addAction(text, &editor, [&editor = editor, run = std::move(run)] {
        if (editor.view())
            run(*editor.view());
    });
    if (icon)
        action->setIcon(themedIcon(icon));
    if (!key.isEmpty())
        action->setShortcuts(QKeySequence::listFromString(key));
    setCommandName(*action, action->iconText());
    editor.shortcuts().add(*action, m_title);
    return action;
}

QAction* MenuBuilder::addCommand(const char* icon, const QString& text, const QString& key,
                                 std::function<void(MapView&)> run) {
    return addFocusCommand(icon, text, key, [run = std::move(run)](MapView& view) {
        view.setFocus();
        view.cancelGesture();
        run(view);
    });
}

void MenuBuilder::disableWhen(QAction* action, std::function<QString(const Document&)> whyDisabled) {
    QObject::connect(&editor, &Editor::currentChanged, action,
                     [&editor = editor, action, whyDisabled = std::move(whyDisabled)] {
                         if (editor.view())
                             setWhyDisabled(*action, whyDisabled(editor.view()->document()));
                     });
}

void MenuBuilder::showOnlyIf(QAction* action, std::function<bool(const Document&)> fits) {
    QObject::connect(&editor, &Editor::currentChanged, action, [&editor = editor, action, fits = std::move(fits)] {
        if (editor.view())
            action->setVisible(fits(editor.view()->document()));
    });
}

QAction* MenuBuilder::addToggle(const char* icon, const QString& text, const QString& key,
                                const std::function<void(bool)>& run) {
    QAction* action = addCommand(icon, text, key, [](MapView&) {});
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, &editor, run);
    return action;
}

} // namespace fuseyard
