#include "app/shell/latin_shortcuts.h"

#include "app/play/physical_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>
#include <QWindow>

namespace fuseyard {
namespace {

QAction* actionOf(const QKeySequence& keys, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        if (!action->isEnabled() || !action->isVisible())
            continue;
        if (action->shortcuts().contains(keys))
            return action;
        if (QAction* inner = action->menu() ? actionOf(keys, action->menu()->actions()) : nullptr)
            return inner;
    }
    return nullptr;
}

/// Asks the focused widget whether it wants the key for itself, as Qt does before it runs a shortcut.
bool overridesShortcut(QWidget& focused, QKeyCombination keys, const QString& text) {
    QKeyEvent question(QEvent::ShortcutOverride, keys.key(), keys.keyboardModifiers(), text);
    question.ignore();
    QCoreApplication::sendEvent(&focused, &question);
    return question.isAccepted();
}

} // namespace

LatinShortcuts::LatinShortcuts(QWidget& window) : QObject(&window), m_window(window) {
    // The filter is installed on the application, because the window has no QWindow until it is shown.
    QCoreApplication::instance()->installEventFilter(this);
}

bool LatinShortcuts::eventFilter(QObject* watched, QEvent* event) {
    // A key for which Qt has already found a shortcut does not arrive as a key press.
    if (event->type() != QEvent::KeyPress || watched != m_window.windowHandle() || QApplication::activePopupWidget())
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const int latin = KeyPress(press).latinKey();
    if (latin == press.key() || latin >= Qt::Key_Escape)
        return false;
    const QKeyCombination keys(press.modifiers() & ~Qt::GroupSwitchModifier, static_cast<Qt::Key>(latin));
    if (QWidget* focused = m_window.focusWidget(); focused && overridesShortcut(*focused, keys, press.text()))
        return false;
    for (const QMenuBar* menus : m_window.findChildren<QMenuBar*>()) {
        if (QAction* action = menus->isVisible() ? actionOf(keys, menus->actions()) : nullptr) {
            action->trigger();
            return true;
        }
    }
    return false;
}

} // namespace fuseyard
