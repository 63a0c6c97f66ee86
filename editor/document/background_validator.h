#pragma once

#include "editor/document/document.h"
#include "gamecore/analysis/validation_report.h"

#include <QTimer>

#include <thread>

namespace fuseyard {

/// Validates a document's map in a background thread after each edit. The next edit cancels a run that is under way.
class BackgroundValidator : public QObject {
    Q_OBJECT

public:
    /// The document must outlive this object.
    explicit BackgroundValidator(const Document& document);

    /// The last report that was finished. It is never null.
    const std::shared_ptr<const ValidationReport>& report() const { return m_report; }
    /// Whether the report is about the map as it is now. Its fixes may be applied only then.
    bool isUpToDate() const { return m_validatedMap == m_document.map(); }

signals:
    /// There is a new report, or the report has gone out of date.
    void changed();

private:
    void scheduleRun();
    void startRun();
    void finishRun(const Map& map, const Result<ValidationReport>& result);

    const Document& m_document;
    std::shared_ptr<const ValidationReport> m_report = std::make_shared<const ValidationReport>();
    std::optional<Map> m_validatedMap; ///< The map that the report is about.
    std::optional<Map> m_latestMap;    ///< The map that the next report should be about.
    QTimer m_delay{this};
    bool m_isRunning = false;
    std::jthread m_thread;
};

} // namespace fuseyard
