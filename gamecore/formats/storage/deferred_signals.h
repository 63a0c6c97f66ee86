#pragma once

#include <QtGlobal>

namespace fuseyard::storage {

/// While one of these exists in any thread, Ctrl+C, SIGTERM and SIGHUP do not end the process. The signal is raised
/// again when the last one is destroyed. A signal that the program handles or ignores is left alone.
class DeferredSignals {
public:
    DeferredSignals();
    ~DeferredSignals();
    Q_DISABLE_COPY_MOVE(DeferredSignals)
};

} // namespace fuseyard::storage
