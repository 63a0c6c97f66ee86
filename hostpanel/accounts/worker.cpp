#include "hostpanel/accounts/worker.h"

namespace fuseyard {

Worker::Worker(const char* name) {
    m_thread.setObjectName(name);
    m_workerContext.moveToThread(&m_thread);
    m_thread.start();
}

Worker::~Worker() {
    await([] {});
    m_thread.quit();
    m_thread.wait();
}

void Worker::await(const std::function<void()>& work) {
    Q_ASSERT(QThread::currentThread() != &m_thread);
    QMetaObject::invokeMethod(&m_workerContext, work, Qt::BlockingQueuedConnection);
}

void Worker::post(std::function<void()> work, std::function<void()> done) {
    m_completions.push_back(std::move(done));
    QMetaObject::invokeMethod(&m_workerContext, [this, work = std::move(work)] {
        work();
        QMetaObject::invokeMethod(&m_ownerContext, [this] { completeOldest(); });
    });
}

void Worker::completeOldest() {
    Q_ASSERT(!m_completions.empty());
    const std::function<void()> done = std::move(m_completions.front());
    m_completions.pop_front();
    done();
}

} // namespace fuseyard
