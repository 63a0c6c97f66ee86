#pragma once

#include "hostpanel/accounts/account_store.h"
#include "hostpanel/accounts/worker.h"

#include <QDeadlineTimer>

#include <atomic>

namespace fuseyard {

/// One connection to the database, and the only thread that uses it. It connects when the first job needs it, and
/// tries again in each later job until that has worked.
class DatabaseWorker {
public:
    explicit DatabaseWorker(QString dataFolder) : m_dataFolder(std::move(dataFolder)) {}

    /// Waits for the queued jobs, and closes the connection. Later jobs connect to `url`, or fail if there is none.
    void reset(const std::optional<QString>& url);
    /// Stops all waiting for the database from that time on, even in a job that is already running.
    void cancelAt(std::chrono::steady_clock::time_point time) { m_cancelAt = time; }

    /// Queues a job that calls `work` with the store. `done` gets the Result on this thread. The time that the job
    /// waits in the queue counts against the timeout, so that jobs do not pile up behind a lock.
    template <typename Work, typename Done>
    void run(std::chrono::milliseconds lockTimeout, Work work, Done done) {
        const QDeadlineTimer deadline(lockTimeout);
        m_worker.run([this, deadline, work = std::move(work)] { return withStore(deadline, work); }, std::move(done));
    }

    /// Gives access to the thread, for a job that does more than call `withStore`.
    Worker& worker() { return m_worker; }
    int pending() const { return m_worker.pending(); }

    /// Calls `work` with the store, and waits for locks until the deadline. Only a job of `worker` may call this.
    template <typename Work>
    Result<std::invoke_result_t<Work, AccountStore&>> withStore(QDeadlineTimer deadline, const Work& work) {
        if (const std::optional<Diagnostic> reason = reasonToSkip(deadline))
            return failure(*reason);
        auto outcome = attempt([&] { return work(openStore(deadline)); });
        m_lastError = outcome ? std::nullopt : std::optional(outcome.error());
        return outcome;
    }

private:
    std::optional<Diagnostic> reasonToSkip(QDeadlineTimer deadline) const;
    AccountStore& openStore(QDeadlineTimer deadline);

    const QString m_dataFolder;
    std::atomic<std::chrono::steady_clock::time_point> m_cancelAt = std::chrono::steady_clock::time_point::max();

    // Only the worker's thread uses these three.
    std::optional<QString> m_url;
    std::unique_ptr<AccountStore> m_store;
    std::optional<Diagnostic> m_lastError; ///< It is set if the last job failed.

    Worker m_worker{"database"}; ///< It is last, so that its thread ends before the other members are destroyed.
};

} // namespace fuseyard
