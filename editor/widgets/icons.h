#pragma once

#include <QIcon>

namespace fuseyard {

/// Draws one of the icons in resources/icons in a single colour.
QImage tintedIcon(const QString& name, QSize size, const QColor& colour);

/// Returns such an icon in the text colour of whichever theme is active when it is drawn.
QIcon themedIcon(const QString& name);

} // namespace fuseyard
