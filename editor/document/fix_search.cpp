#include "editor/document/fix_search.h"

namespace fuseyard {

void FixSearch::start(Finder finder) {
    Q_ASSERT(finder);
    cancel();
    m_waiting = std::move(finder);
    runWaiting();
}

void FixSearch::cancel() {
    m_waiting = nullptr;
    m_thread.request_stop();
}

void FixSearch::runWaiting() {
    if (!m_waiting || m_thread.joinable())
        return;
    m_thread = std::jthread([this, finder = std::exchange(m_waiting, nullptr)](const std::stop_token& stop) {
        const Progress progress([&](double) { return !stop.stop_requested(); });
        const Outcome outcome = catchDiagnostic({}, [&] { return finder(progress); });
        QMetaObject::invokeMethod(this, [this, outcome] { finishRun(outcome); });
    });
}

void FixSearch::finishRun(const Outcome& outcome) {
    const bool wasCancelled = m_thread.get_stop_token().stop_requested();
    m_thread.join();
    if (wasCancelled)
        runWaiting();
    else if (outcome)
        emit finished(*outcome);
    else
        emit failed(outcome.error().toString());
}

} // namespace fuseyard
