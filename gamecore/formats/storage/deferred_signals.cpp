#include "gamecore/formats/storage/deferred_signals.h"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace fuseyard::storage {
namespace {

using Handler = void (*)(int);

std::mutex mutex;
int holders = 0;
std::atomic<int> pendingSignal = 0;

void noteSignal(int number) {
    pendingSignal = number;
}

/// Gives each signal that is handled by `present` the handler `next`.
void exchangeHandlers(Handler present, Handler next) {
#ifdef Q_OS_UNIX
    for (const int number : std::array{SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action{};
        if (::sigaction(number, nullptr, &action) != 0 || action.sa_handler != present)
            continue;
        action.sa_handler = next;
        action.sa_flags = SA_RESTART;
        ::sigaction(number, &action, nullptr);
    }
#else
    for (const int number : std::array{SIGINT, SIGTERM})
        if (const Handler found = std::signal(number, next); found != present)
            std::signal(number, found);
#endif
}

} // namespace

DeferredSignals::DeferredSignals() {
    const std::scoped_lock lock(mutex);
    ++holders;
    if (holders == 1)
        exchangeHandlers(SIG_DFL, noteSignal);
}

DeferredSignals::~DeferredSignals() {
    const std::scoped_lock lock(mutex);
    --holders;
    if (holders > 0)
        return;
    exchangeHandlers(noteSignal, SIG_DFL);
    if (const int number = pendingSignal.exchange(0); number != 0)
        std::raise(number);
}

} // namespace fuseyard::storage
