#pragma once

#include "gamecore/analysis/bots.h"

#include <atomic>

namespace fuseyard {

/// Runs work, either at once or later on another thread.
using Executor = std::function<void(std::function<void()>)>;

/// The search of one map for its bots, which takes seconds for an adventure. It costs nothing until its result is first
/// asked for, and destroying it cancels the search.
class NavigationJob {
public:
    explicit NavigationJob(ContentPtr content) : m_content(std::move(content)) {}
    ~NavigationJob() { m_state->isCancelled = true; }
    Q_DISABLE_COPY_MOVE(NavigationJob)

    /// Returns the navigation, or null while the search runs. The first call hands the search to `executor`.
    BotNavigationPtr poll(const Executor& executor);

private:
    /// What the job shares with its search, which may outlive it.
    struct State {
        std::atomic<bool> isStarted = false;
        std::atomic<bool> isCancelled = false;
        std::atomic<bool> isDone = false;
        BotNavigationPtr result; ///< It may be read once `isDone` is set.
    };

    ContentPtr m_content;
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace fuseyard
