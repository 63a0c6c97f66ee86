#pragma once

#include <QtGlobal>

namespace fuseyard::storage {

/// While one lives in any thread, Ctrl+C, SIGTERM and SIGHUP do not end the process. They do when the last one goes.
/// A signal that the program handles or ignores is left alone.
class DeferredSignals {
public:
    DeferredSignals();
    ~DeferredSignals();
    Q_DISABLE_COPY_MOVE(DeferredSignals)
};

} // namespace fuseyard::storage
