#pragma once

#include "gamecore/base/diagnostic.h"

#include <QKeySequence>
#include <QVariantMap>

#include <vector>

class QAction;

namespace fuseyard {

/// The editor's commands with their default shortcuts, and the shortcuts that the designer has given them instead.
class ShortcutTable {
public:
    struct Command {
        QAction* action;
        QString menu;
        QList<QKeySequence> defaults;
    };

    /// The action's present shortcuts are its defaults. It must outlive this object.
    void add(QAction& action, const QString& menu);
    const std::vector<Command>& commands() const { return m_commands; }

    /// Makes `keys` the action's only shortcut, or leaves it none if they are empty. Returns the command that has lost
    /// them, or null. Fails for a key that the canvas or the window needs.
    Result<QAction*> rebind(QAction& action, const QKeySequence& keys);
    void resetAll();

    /// The shortcuts that differ from their defaults, by the names of their commands.
    QVariantMap changes() const;
    void applyChanges(const QVariantMap& changes);

private:
    QAction* assign(QAction& action, const QList<QKeySequence>& shortcuts);

    std::vector<Command> m_commands;
};

} // namespace fuseyard
