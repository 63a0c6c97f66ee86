#pragma once

#include <QIcon>

namespace fuseyard {

/// One of resources/icons, in one colour.
QImage tintedIcon(const QString& name, QSize size, const QColor& colour);

/// The same in the application's text colour, whatever theme it has when the icon is drawn.
QIcon themedIcon(const QString& name);

} // namespace fuseyard
