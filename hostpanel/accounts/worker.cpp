#include "hostpanel/accounts/worker.h"

namespace fuseyard {

Worker::Worker(const char* name) {
    m_thread.setObjectName(name);
    m_away.moveToThread(&m_thread);
    m_thread.start();
}

Worker::~Worker() {
    await([] {});
    m_thread.quit();
    m_thread.wait();
}

void Worker::await(const std::function<void()>& work) {
    QMetaObject::invokeMethod(&m_away, work, Qt::BlockingQueuedConnection);
}

void Worker::post(std::function<void()> work, std::function<void()> done) {
    m_waiting.push_back(std::move(done));
    QMetaObject::invokeMethod(&m_away, [this, work = std::move(work)] {
        work();
        QMetaObject::invokeMethod(&m_home, [this] {
            const std::function<void()> oldest = std::move(m_waiting.front());
            m_waiting.pop_front();
            oldest();
        });
    });
}

} // namespace fuseyard
