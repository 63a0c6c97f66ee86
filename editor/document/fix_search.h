#pragma once

#include "editor/document/background_job.h"
#include "gamecore/analysis/validation_report.h"

namespace fuseyard {

/// Looks for the fixes of one problem at a time in a background thread. Only its destructor waits for that thread.
class FixSearch final : public QObject {
    Q_OBJECT

public:
    using Finder = decltype(Problem::findFixes);

    using QObject::QObject;

    /// Cancels the search that is under way, and runs `finder`, which must not be null, once that has stopped.
    void start(Finder finder);
    /// No signal follows for a search that was cancelled.
    void cancel() { m_job.cancel(); }

signals:
    /// There may be no fixes.
    void finished(const std::vector<fuseyard::Problem::Fix>& fixes);
    void failed(const QString& reason);

private:
    BackgroundJob m_job;
};

} // namespace fuseyard
