#include "gamecore/formats/storage/large_buffer.h"

#ifdef Q_OS_LINUX
#include <malloc.h>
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

void keepFreedMemory() {
#ifdef __GLIBC__
    constexpr qsizetype stretch = 256 << 20;
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    // The buffer is freed untouched, and leaves the heap with the advice.
    makeLargeBuffer(stretch);
#endif
}

void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace fuseyard
