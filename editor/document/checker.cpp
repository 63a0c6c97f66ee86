#include "editor/document/checker.h"

namespace fuseyard {

Checker::Checker(const Document& document) : m_document(document) {
    // Long enough for a held undo key to run through without a search for every step.
    m_pause.setInterval(60);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Checker::begin);
    connect(&document, &Document::settled, this, &Checker::noticeEdit);
    noticeEdit();
}

void Checker::noticeEdit() {
    if (m_wanted == m_document.map())
        return;
    m_wanted = m_document.map();
    m_thread.request_stop();
    m_pause.start();
    emit changed();
}

void Checker::begin() {
    if (!m_wanted || std::exchange(m_working, true))
        return;
    m_thread = std::jthread([this, map = *m_wanted](const std::stop_token& stop) {
        const auto survey =
            reading({}, [&] { return validateMap(map, {}, Progress([&](double) { return !stop.stop_requested(); })); });
        QMetaObject::invokeMethod(this, [this, map, survey] { finish(map, survey); });
    });
}

void Checker::finish(const Map& map, const Result<ValidationReport>& survey) {
    m_thread.join();
    m_working = false;
    if (!survey || m_wanted != map)
        return m_pause.start();
    m_survey = std::make_shared<const ValidationReport>(*survey);
    m_surveyed = map;
    emit changed();
}

} // namespace fuseyard
