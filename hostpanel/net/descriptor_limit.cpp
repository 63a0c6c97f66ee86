#include "hostpanel/net/descriptor_limit.h"

#include <QtGlobal>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace fuseyard {

void raiseDescriptorLimit() {
#ifdef Q_OS_UNIX
    constexpr rlim_t wanted = 1 << 15;
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return;
    limit.rlim_cur = std::max(limit.rlim_cur, std::min(limit.rlim_max, wanted));
    ::setrlimit(RLIMIT_NOFILE, &limit);
#endif
}

} // namespace fuseyard
