#pragma once

#include <QStringList>

namespace fuseyard {

/// The name that a player gets for the one that they asked for: printable, short, and unlike any in `taken`.
QString grantName(const QString& wanted, const QStringList& taken);

} // namespace fuseyard
