#pragma once

#include "gamecore/base/diagnostic.h"
#include "hostpanel/accounts/login_throttle.h"
#include "hostpanel/accounts/worker.h"

namespace fuseyard {

/// The outcome of checking a password. Busy means that too many checks were already waiting.
enum class PasswordCheck : std::uint8_t { Right, Wrong, Throttled, Busy };

/// Hashes and verifies passwords on a thread of its own, one at a time, because each takes much time and memory. When
/// too many are waiting, it answers at once that it is busy.
class PasswordWorker {
public:
    void hash(const QString& password, const std::function<void(const Result<QString>&)>& then);
    void verify(const LoginThrottle::Attempt& attempt, const QString& hash, const QString& password,
                const std::function<void(PasswordCheck)>& then);
    int pending() const { return m_worker.pending(); }

private:
    bool isFull() const;

    /// Only the worker's thread uses it, so guesses that arrive together are still counted one by one.
    LoginThrottle m_throttle;
    Worker m_worker{"passwords"};
};

} // namespace fuseyard
