#pragma once

#include <QByteArray>

namespace fuseyard {

/// Returns an empty array with room for `capacity` bytes. Where the system has huge pages, it is asked to use them,
/// because faulting in a large map's memory page by page costs as much as parsing it.
QByteArray makeLargeBuffer(qsizetype capacity);

/// Has the rest of the process take its memory from one stretch of huge pages, and use again what it frees. Fresh
/// memory is a third of the cost of converting a large map. None is given back, so this is only for a command that soon
/// ends.
void keepFreedMemory();

/// Gives the memory that was freed back to the system, where the C library would keep it.
void returnFreedMemory();

} // namespace fuseyard
