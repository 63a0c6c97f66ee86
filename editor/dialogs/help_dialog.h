#pragma once

class QMenuBar;
class QWidget;

namespace fuseyard {

/// Shows how to do the common things, and the keys of all commands in `menus`. The designer can go on working while it
/// is open. `parent` has at most one such window.
void showEditorHelp(const QMenuBar& menus, QWidget& parent);

} // namespace fuseyard
