#include "editor/widgets/shortcut_table.h"

#include "editor/widgets/availability.h"

#include <QAction>

namespace fuseyard {
namespace {

bool isReservedKey(QKeyCombination keys) {
    constexpr std::array reserved{Qt::Key_Escape, Qt::Key_Space, Qt::Key_Tab,  Qt::Key_Backtab,
                                  Qt::Key_Return, Qt::Key_Enter, Qt::Key_Left, Qt::Key_Right,
                                  Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Menu, Qt::Key_F11};
    return std::ranges::count(reserved, keys.key()) > 0;
}

} // namespace

void ShortcutTable::add(QAction& action, const QString& menu) {
    m_commands.push_back({&action, menu, action.shortcuts()});
}

QAction* ShortcutTable::assign(QAction& action, const QList<QKeySequence>& shortcuts) {
    QAction* loser = nullptr;
    for (const Command& other : m_commands) {
        QList<QKeySequence> kept = other.action->shortcuts();
        if (other.action == &action ||
            kept.removeIf([&](const QKeySequence& keys) { return shortcuts.contains(keys); }) == 0)
            continue;
        loser = other.action;
        loser->setShortcuts(kept);
        updateToolTip(*loser);
    }
    action.setShortcuts(shortcuts);
    updateToolTip(action);
    return loser;
}

Result<QAction*> ShortcutTable::rebind(QAction& action, const QKeySequence& keys) {
    if (keys.isEmpty())
        return assign(action, {});
    if (isReservedKey(keys[0]))
        return failure(
            phrase("%1 is needed to work the canvas and the panels", keys.toString(QKeySequence::NativeText)));
    return assign(action, {keys});
}

void ShortcutTable::resetAll() {
    for (const Command& command : m_commands)
        assign(*command.action, command.defaults);
}

QVariantMap ShortcutTable::changes() const {
    QVariantMap changes;
    for (const Command& command : m_commands)
        if (command.action->shortcuts() != command.defaults)
            changes[commandNameOf(*command.action)] = QKeySequence::listToString(command.action->shortcuts());
    return changes;
}

void ShortcutTable::applyChanges(const QVariantMap& changes) {
    for (const Command& command : m_commands) {
        const auto change = changes.find(commandNameOf(*command.action));
        if (change == changes.end())
            continue;
        QList<QKeySequence> shortcuts = QKeySequence::listFromString(change->toString());
        shortcuts.removeIf([](const QKeySequence& keys) { return keys.isEmpty() || isReservedKey(keys[0]); });
        assign(*command.action, shortcuts);
    }
}

} // namespace fuseyard
