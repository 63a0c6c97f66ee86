#include "gamecore/analysis/navigation_job.h"

#include <QThreadPool>

namespace fuseyard {

void NavigationJob::start() {
    std::call_once(m_started, [this] {
        const Progress progress([stop = m_stop.get_token()](double) { return !stop.stop_requested(); });
        // A cancelled search leaves its exception in the future, which nobody holds any more.
        const auto task = std::make_shared<std::packaged_task<BotNavigationPtr()>>(
            [content = m_content, progress] { return buildBotNavigation(content, progress); });
        m_result = task->get_future();
        QThreadPool::globalInstance()->start([task] { (*task)(); });
    });
}

BotNavigationPtr NavigationJob::poll(std::chrono::milliseconds patience) {
    start();
    return m_result.wait_for(patience) == std::future_status::ready ? m_result.get() : nullptr;
}

BotNavigationPtr NavigationJob::wait() {
    start();
    return m_result.get();
}

} // namespace fuseyard
