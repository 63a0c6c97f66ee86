#pragma once

#include <QThread>

#include <deque>
#include <functional>
#include <memory>
#include <optional>

namespace fuseyard {

/// Does jobs in their order on a thread of its own, and hands their results back to the thread that made it.
class Worker {
public:
    explicit Worker(const char* name);
    /// Finishes the jobs. Their results go to nobody.
    ~Worker();

    /// `work` and what it holds are destroyed on the caller's thread, so it may hold copy-on-write data.
    template <class Work, class Done>
    void run(Work work, Done done) {
        using Value = decltype(work());
        auto job = std::make_shared<std::pair<Work, std::optional<Value>>>(std::move(work), std::nullopt);
        post([&started = *job] { started.second.emplace(started.first()); },
             [job, done = std::move(done)]() mutable {
                 if (std::optional<Value>& value = job->second)
                     done(*std::move(value));
             });
    }

    /// Blocks until `work`, and so all before it, is done. Not for a thread that is ticking.
    void await(const std::function<void()>& work);
    /// Jobs whose result has not been handed back.
    int pending() const { return static_cast<int>(m_waiting.size()); }

private:
    void post(std::function<void()> work, std::function<void()> done);

    std::deque<std::function<void()>> m_waiting;
    QObject m_home;
    QThread m_thread;
    QObject m_away;
};

} // namespace fuseyard
