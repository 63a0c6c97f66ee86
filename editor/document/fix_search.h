#pragma once

#include "gamecore/analysis/validation_report.h"

#include <QObject>

#include <thread>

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
    void cancel();

signals:
    /// There may be no fixes.
    void finished(const std::vector<fuseyard::Problem::Fix>& fixes);
    void failed(const QString& reason);

private:
    using Outcome = Result<std::vector<Problem::Fix>>;

    void runWaiting();
    void finishRun(const Outcome& outcome);

    Finder m_waiting;
    std::jthread m_thread;
};

} // namespace fuseyard
