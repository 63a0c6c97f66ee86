#include "editor/document/background_job.h"

#include <atomic>

namespace fuseyard {

void BackgroundJob::enqueue(Task task) {
    cancel();
    m_waiting = std::move(task);
    runWaiting();
}

void BackgroundJob::cancel() {
    m_waiting = {};
    m_thread.request_stop();
}

bool BackgroundJob::isBusy() const {
    return m_waiting.work || (m_thread.joinable() && !wasCancelled());
}

void BackgroundJob::runWaiting() {
    if (!m_waiting.work || m_thread.joinable())
        return;
    m_running = std::exchange(m_waiting, {});
    m_thread = std::jthread([this](const std::stop_token& stop) {
        std::atomic<int> reported = 0;
        m_running.work(Progress([&](double share) {
            const auto percent = static_cast<int>(share * 100);
            if (percent > reported) {
                reported = percent;
                QMetaObject::invokeMethod(this, [this, percent] {
                    if (!wasCancelled())
                        emit progressed(percent);
                });
            }
            return !stop.stop_requested();
        }));
        QMetaObject::invokeMethod(this, [this] { finishRun(); });
    });
}

void BackgroundJob::finishRun() {
    const bool isWanted = !wasCancelled();
    m_thread.join();
    const Task finished = std::exchange(m_running, {});
    if (isWanted)
        finished.done();
    else
        runWaiting();
}

} // namespace fuseyard
