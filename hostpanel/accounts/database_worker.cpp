#include "hostpanel/accounts/database_worker.h"

namespace fuseyard {

void DatabaseWorker::reset(const std::optional<QString>& url) {
    m_worker.await([&] {
        m_url = url;
        m_store.reset();
    });
}

std::optional<Diagnostic> DatabaseWorker::reasonToSkip(QDeadlineTimer deadline) const {
    if (!m_url)
        return Diagnostic{phrase("the database is not open"), phrase("Correct the settings first")};
    // Each try at an unreachable database takes seconds, so the jobs that queued behind a failed one fail with it.
    if (deadline.hasExpired())
        return m_lastError;
    return std::nullopt;
}

AccountStore& DatabaseWorker::openStore(QDeadlineTimer deadline) {
    Q_ASSERT(m_url);
    if (!m_store) {
        const auto isCancelled = [this] { return std::chrono::steady_clock::now() >= m_cancelAt.load(); };
        m_store = std::make_unique<AccountStore>(m_dataFolder, m_url.value_or(QString()), isCancelled);
    }
    m_store->database().setLockTimeout(deadline.remainingTime());
    return *m_store;
}

} // namespace fuseyard
