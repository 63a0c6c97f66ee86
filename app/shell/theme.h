#pragma once

namespace fuseyard {

/// Sets the application's style, font and palette. QML reads the same palette, so both halves of the window follow.
void applyTheme(bool dark);

} // namespace fuseyard
