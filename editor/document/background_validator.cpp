#include "editor/document/background_validator.h"

namespace fuseyard {

BackgroundValidator::BackgroundValidator(const Document& document) : m_document(document) {
    // This is long enough that a held undo key does not start a run for every step.
    m_delay.setInterval(60);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &BackgroundValidator::startRun);
    connect(&document, &Document::changeFinished, this, &BackgroundValidator::scheduleRun);
    scheduleRun();
}

void BackgroundValidator::scheduleRun() {
    if (m_latestMap == m_document.map())
        return;
    m_latestMap = m_document.map();
    m_thread.request_stop();
    m_delay.start();
    emit changed();
}

void BackgroundValidator::startRun() {
    if (!m_latestMap || m_isRunning)
        return;
    m_isRunning = true;
    m_thread = std::jthread([this, map = *m_latestMap](const std::stop_token& stop) {
        const Progress progress([&](double) { return !stop.stop_requested(); });
        const auto result = catchDiagnostic({}, [&] { return validateMap(map, {}, progress); });
        QMetaObject::invokeMethod(this, [this, map, result] { finishRun(map, result); });
    });
}

void BackgroundValidator::finishRun(const Map& map, const Result<ValidationReport>& result) {
    m_thread.join();
    m_isRunning = false;
    if (!result || m_latestMap != map) {
        m_delay.start();
        return;
    }
    m_report = std::make_shared<const ValidationReport>(*result);
    m_validatedMap = map;
    emit changed();
}

} // namespace fuseyard
