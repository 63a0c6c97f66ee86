#pragma once

#include "gamecore/analysis/bots.h"

#include <chrono>
#include <future>
#include <stop_token>

namespace fuseyard {

/// Builds the bots' navigation for one map on Qt's thread pool, because the search of an adventure takes seconds. It
/// costs nothing until it is started, and destroying it cancels the search. Any thread may use it.
class NavigationJob {
public:
    explicit NavigationJob(ContentPtr content) : m_content(std::move(content)) {}
    ~NavigationJob() { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(NavigationJob)

    /// Only the first call has an effect.
    void start();
    /// Starts the search, and returns its result, or null if that is not there within `patience`.
    BotNavigationPtr poll(std::chrono::milliseconds patience = {});
    /// Starts the search, and blocks until it has ended.
    BotNavigationPtr wait();

private:
    ContentPtr m_content;
    std::once_flag m_started;
    std::stop_source m_stop;
    std::shared_future<BotNavigationPtr> m_result;
};

} // namespace fuseyard
