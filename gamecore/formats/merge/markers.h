#pragma once

#include <QByteArray>

namespace fuseyard {

/// One text that has both, with git's markers around the lines in which they differ.
QByteArray withConflictMarkers(const QByteArray& ours, const QByteArray& theirs);

} // namespace fuseyard
