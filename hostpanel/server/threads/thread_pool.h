#pragma once

#include <QtGlobal>

#include <functional>
#include <memory>

namespace fuseyard {

/// Some threads that take jobs from one queue. They are Asio's and have no event loop, so that ThreadSanitizer can
/// follow them. They start with the first job.
class ThreadPool {
public:
    explicit ThreadPool(int threadCount);
    Q_DISABLE_COPY_MOVE(ThreadPool)
    /// Waits for the jobs that have begun, and drops the others.
    ~ThreadPool();

    /// Any thread may call it. The pool must have a thread.
    void post(std::function<void()> job);
    /// Calls `job` once for each index below `count`, on the pool's threads and on this one, and returns when all
    /// calls have.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& job);

private:
    struct Threads;

    int m_threadCount;
    std::unique_ptr<Threads> m_threads;
};

} // namespace fuseyard
