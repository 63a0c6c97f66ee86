#pragma once

#include <QByteArray>

namespace fuseyard {

/// Returns one text that has both, with git's markers around the lines in which they differ. Both must end in a
/// newline.
QByteArray withConflictMarkers(const QByteArray& ours, const QByteArray& theirs);
/// Does the reverse: returns `text` with the first side of each conflict, and with the second. Markers may be nested.
std::pair<QByteArray, QByteArray> sidesOfConflicts(const QByteArray& text);

} // namespace fuseyard
