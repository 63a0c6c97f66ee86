#pragma once

class QMenuBar;
class QWidget;

namespace fuseyard {

/// Lists every command of the menus that can be used now, narrows them as the designer types, and runs the chosen one.
void runCommandPalette(const QMenuBar& menus, QWidget* parent);

} // namespace fuseyard
