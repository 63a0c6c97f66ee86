#include "gamecore/analysis/navigation_job.h"

namespace fuseyard {

BotNavigationPtr NavigationJob::poll(const Executor& executor) {
    if (!m_state->isStarted.exchange(true)) {
        executor([content = m_content, state = m_state] {
            const Progress progress([&](double) { return !state->isCancelled; });
            const auto built = catchDiagnostic({}, [&] { return buildBotNavigation(content, progress); });
            state->result = built.value_or(nullptr);
            state->isDone = true;
        });
    }
    return m_state->isDone ? m_state->result : nullptr;
}

} // namespace fuseyard
