#pragma once

#include <QByteArray>

namespace fuseyard {

/// One text that has both, with git's markers around the lines in which they differ.
QByteArray withConflictMarkers(const QByteArray& ours, const QByteArray& theirs);
/// The reverse: `text` with the first side of each conflict in it, and with the second. Markers may be nested.
std::pair<QByteArray, QByteArray> sidesOfConflicts(const QByteArray& text);

} // namespace fuseyard
