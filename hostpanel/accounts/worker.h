#pragma once

#include <QThread>

#include <deque>
#include <functional>
#include <memory>
#include <optional>

namespace fuseyard {

/// Runs jobs in order on a thread of its own, and hands their results back to the thread that made it. A QThreadPool
/// would not do, because a database connection must always be used by the same thread.
class Worker {
public:
    /// `name` is that of the thread, as debuggers show it.
    explicit Worker(const char* name);
    /// Waits for the jobs that are queued. Their results are dropped.
    ~Worker();

    /// Calls `work` on the worker's thread, and later `done` with its result on this one. Both are destroyed on this
    /// thread, so they may hold copy-on-write data.
    template <class Work, class Done>
    void run(Work work, Done done) {
        /// The function, and room for its result.
        struct Job {
            Work work;
            std::optional<std::invoke_result_t<Work&>> result;
        };
        auto job = std::make_shared<Job>(Job{std::move(work), std::nullopt});
        // Only the second function owns the job. It outlives the first, and never leaves this thread.
        post([&running = *job] { running.result.emplace(running.work()); },
             [job, done = std::move(done)]() mutable {
                 if (auto& result = job->result)
                     done(*std::move(result));
             });
    }

    /// Blocks until `work`, and so every job before it, is done. Never call it while matches are waiting for a tick.
    void await(const std::function<void()>& work);
    /// Returns how many jobs have not handed back their results.
    int pending() const { return static_cast<int>(m_completions.size()); }

private:
    void post(std::function<void()> work, std::function<void()> done);
    void completeOldest();

    std::deque<std::function<void()>> m_completions; ///< The `done` of each pending job, oldest first.
    QObject m_ownerContext;                          ///< It receives calls on the thread that made the worker.
    QThread m_thread;
    QObject m_workerContext; ///< It receives calls on the worker's thread.
};

} // namespace fuseyard
