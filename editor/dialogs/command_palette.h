#pragma once

class QMenuBar;
class QWidget;

namespace fuseyard {

/// Lists every command of the menus, filters them as the designer types, and runs one.
void runCommandPalette(const QMenuBar& menus, QWidget* parent);

} // namespace fuseyard
