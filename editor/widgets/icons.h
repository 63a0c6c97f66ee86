#pragma once

#include <QIcon>

#include <functional>

namespace fuseyard {

/// Draws one of the icons in resources/icons in a single colour.
QImage tintedIcon(const QString& name, QSize size, const QColor& colour);

/// Returns such an icon in the text colour of whichever theme is active when it is drawn.
QIcon themedIcon(const QString& name);
/// Returns an icon that calls `make` only when it is drawn, which an icon that is scrolled away may never be.
QIcon lazyIcon(std::function<QIcon()> make);

} // namespace fuseyard
