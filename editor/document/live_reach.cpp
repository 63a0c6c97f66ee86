#include "editor/document/live_reach.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {

LiveReach::LiveReach(const Document& document, const BackgroundValidator& validator)
    : m_document(document), m_validator(validator) {
    connect(&document, &Document::changed, this, &LiveReach::update);
    connect(&validator, &BackgroundValidator::changed, this, &LiveReach::update);
}

void LiveReach::setEnabled(bool isEnabled) {
    if (std::exchange(m_isEnabled, isEnabled) != isEnabled)
        update();
}

std::shared_ptr<const Reach> LiveReach::checked() const {
    const ValidationReport& report = *m_validator.report();
    return hasIndex(report.reach, m_document.levelIndex()) ? at(report.reach, m_document.levelIndex()) : nullptr;
}

std::shared_ptr<const Reach> LiveReach::latest() const {
    const bool isNewer = m_reach && m_reachLevel == m_document.levelIndex() && !m_validator.isUpToDate();
    return isNewer ? m_reach : checked();
}

/// It also searches the map that was just checked, so that the cache is ready for the first stroke.
void LiveReach::update() {
    if (!m_isEnabled || m_validator.isUpToDate())
        m_reach.reset();
    if (m_isSearching) {
        if (!m_isEnabled || (m_request && m_request->level != m_document.levelIndex()))
            m_thread.request_stop();
        return;
    }
    const std::shared_ptr<const Reach> base = checked();
    if (!m_isEnabled || !base) {
        m_request.reset();
        m_requestBase.reset();
        m_cache.reset();
        return;
    }
    const Request request{m_document.map(), m_document.levelIndex()};
    if (m_request == request && m_requestBase == base)
        return;
    m_request = request;
    m_requestBase = base;
    m_isSearching = true;
    m_thread = std::jthread([this, request, base](const std::stop_token& stop) {
        const Progress progress([&](double) { return !stop.stop_requested(); });
        const auto result = catchDiagnostic({}, [&] { return base->afterTileEdit(request.map, m_cache, progress); });
        QMetaObject::invokeMethod(this,
                                  [this, request, reach = result.value_or(nullptr)] { finishSearch(request, reach); });
    });
}

void LiveReach::finishSearch(const Request& request, std::shared_ptr<const Reach> reach) {
    if (m_thread.get_stop_token().stop_requested())
        m_request.reset();
    m_thread.join();
    m_isSearching = false;
    if (reach) {
        m_reach = std::move(reach);
        m_reachLevel = request.level;
    }
    update();
    emit changed();
}

} // namespace fuseyard
