#pragma once

#include "editor/document/document.h"
#include "gamecore/analysis/validation_report.h"

#include <QTimer>

#include <thread>

namespace fuseyard {

/// Surveys a document's map in the background after each edit. The next edit cancels that.
class Checker : public QObject {
    Q_OBJECT

public:
    /// `document` must outlive it.
    explicit Checker(const Document& document);

    /// The last that was finished.
    const std::shared_ptr<const ValidationReport>& survey() const { return m_survey; }
    /// Whether that is of the map as it is now, which its fixes need.
    bool isFresh() const { return m_surveyed == m_document.map(); }

signals:
    /// Also when the survey goes stale.
    void changed();

private:
    void noticeEdit();
    void begin();
    void finish(const Map& map, const Result<ValidationReport>& survey);

    const Document& m_document;
    std::shared_ptr<const ValidationReport> m_survey = std::make_shared<const ValidationReport>();
    std::optional<Map> m_surveyed;
    std::optional<Map> m_wanted;
    QTimer m_pause{this};
    bool m_working = false;
    std::jthread m_thread;
};

} // namespace fuseyard
