#pragma once

namespace fuseyard {

/// Sets the application's style, font and palette. Theme.qml reads the same palette, so widgets and QML match.
void applyTheme(bool dark);

} // namespace fuseyard
