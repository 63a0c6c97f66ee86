#pragma once

#include <QString>

class QAction;
class QMenu;
class QWidget;

namespace fuseyard {

/// Disables controls together with a tool tip that says why. An empty reason enables the control again.

void setWhyDisabled(QAction& action, const QString& reason);
QString whyDisabled(const QAction& action);
/// The widget must have no other tool tip.
void setWhyDisabled(QWidget& widget, const QString& reason);

/// Gives an action the name by which tool tips and the list of shortcuts know it, however its text changes later.
void setCommandName(QAction& action, const QString& name);
QString commandNameOf(const QAction& action);
/// Makes the action's tool tip its name, its shortcut and why it is disabled. Call it after changing the shortcut.
void updateToolTip(QAction& action);
/// Makes a menu show the reason when the mouse rests on a disabled entry.
void explainDisabledEntries(QMenu& menu);

} // namespace fuseyard
