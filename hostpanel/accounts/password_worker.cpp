#include "hostpanel/accounts/password_worker.h"

#include "hostpanel/accounts/passwords.h"

namespace fuseyard {

bool PasswordWorker::isFull() const {
    // With no more than these, the last is done within the ten seconds that a client waits for its answer.
    constexpr int mostWaiting = 32;
    return m_worker.pending() >= mostWaiting;
}

void PasswordWorker::hash(const QString& password, const std::function<void(const Result<QString>&)>& then) {
    if (isFull())
        then(failure(phrase("the server is busy: try again in a moment")));
    else
        m_worker.run([password] { return hashPassword(password); }, then);
}

void PasswordWorker::verify(const LoginThrottle::Attempt& attempt, const QString& hash, const QString& password,
                            const std::function<void(PasswordCheck)>& then) {
    if (isFull()) {
        then(PasswordCheck::Busy);
        return;
    }
    const auto check = [this, attempt, hash, password] {
        if (!m_throttle.allows(attempt))
            return PasswordCheck::Throttled;
        const bool correct = passwordMatches(hash, password);
        m_throttle.recordResult(attempt, correct);
        return correct ? PasswordCheck::Right : PasswordCheck::Wrong;
    };
    m_worker.run(check, then);
}

} // namespace fuseyard
