#include "hostpanel/server/threads/thread_pool.h"

#include <asio/post.hpp>
#include <asio/thread_pool.hpp>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace fuseyard {
namespace {

/// One call of `forEach`. A thread that wakes late may still hold it after that call, but then finds no index left.
class Batch {
public:
    Batch(std::size_t count, const std::function<void(std::size_t)>& job) : m_count(count), m_job(job) {}

    void work() {
        std::size_t finished = 0;
        for (std::size_t index = m_nextIndex++; index < m_count; index = m_nextIndex++) {
            m_job(index);
            ++finished;
        }
        const std::scoped_lock lock(m_mutex);
        m_finished += finished;
        if (m_finished == m_count)
            m_allFinished.notify_one();
    }

    void wait() {
        std::unique_lock lock(m_mutex);
        m_allFinished.wait(lock, [this] { return m_finished == m_count; });
    }

private:
    const std::size_t m_count;
    const std::function<void(std::size_t)>& m_job;
    std::atomic<std::size_t> m_nextIndex = 0;
    std::mutex m_mutex;
    std::condition_variable m_allFinished;
    std::size_t m_finished = 0;
};

} // namespace

struct ThreadPool::Threads {
    std::mutex mutex;
    std::unique_ptr<asio::thread_pool> pool;
};

ThreadPool::ThreadPool(int threadCount) : m_threadCount(threadCount), m_threads(std::make_unique<Threads>()) {
    Q_ASSERT(threadCount >= 0);
}

ThreadPool::~ThreadPool() = default;

void ThreadPool::post(std::function<void()> job) {
    Q_ASSERT(m_threadCount > 0);
    const std::scoped_lock lock(m_threads->mutex);
    if (!m_threads->pool)
        m_threads->pool = std::make_unique<asio::thread_pool>(m_threadCount);
    asio::post(*m_threads->pool, std::move(job));
}

void ThreadPool::forEach(std::size_t count, const std::function<void(std::size_t)>& job) {
    const auto batch = std::make_shared<Batch>(count, job);
    for (std::size_t helpers = 1; helpers < count && std::cmp_less_equal(helpers, m_threadCount); ++helpers)
        post([batch] { batch->work(); });
    batch->work();
    batch->wait();
}

} // namespace fuseyard
