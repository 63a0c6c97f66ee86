#pragma once

#include <QByteArray>

namespace fuseyard {

/// Returns an empty array with room for `capacity` bytes. Where the system has huge pages, it is asked to use them,
/// because faulting in a large map's memory page by page costs as much as parsing it.
QByteArray makeLargeBuffer(qsizetype capacity);

} // namespace fuseyard
