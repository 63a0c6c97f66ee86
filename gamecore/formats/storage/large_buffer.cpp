#include "gamecore/formats/storage/large_buffer.h"

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

#include <memory>

namespace fuseyard {

QByteArray makeLargeBuffer(qsizetype capacity) {
    QByteArray buffer;
    buffer.reserve(capacity);
#ifdef Q_OS_LINUX
    constexpr std::size_t hugePage = 2 << 20;
    void* start = buffer.data();
    auto room = static_cast<std::size_t>(capacity);
    // This is only advice, so it does not matter if it is refused.
    if (std::align(hugePage, hugePage, start, room))
        madvise(start, room / hugePage * hugePage, MADV_HUGEPAGE);
#endif
    return buffer;
}

} // namespace fuseyard
