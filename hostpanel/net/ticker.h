#pragma once

#include "gamecore/base/tick_schedule.h"

#include <QElapsedTimer>
#include <QTimer>

namespace fuseyard {

/// Signals sixty ticks a second from the event loop, without drift. `TickSchedule` does the arithmetic.
class Ticker : public QObject {
    Q_OBJECT

public:
    /// After a stall, at most `maxCatchUp` ticks are signalled at once, and the others are lost.
    explicit Ticker(int maxCatchUp, QObject* parent = nullptr);

    void start();
    void stop() { m_timer.stop(); }
    /// From the next signal on, it waits for this many ticks at a time.
    void setStride(int ticks) { m_schedule.setStride(ticks); }
    bool running() const { return m_timer.isActive(); }

    /// Returns the number of ticks that were lost since the last call.
    int takeLostCount() { return m_schedule.takeLostCount(); }

signals:
    void due(int ticks);

private:
    void onTimeout();

    TickSchedule m_schedule;
    QTimer m_timer{this};
    QElapsedTimer m_clock;
};

} // namespace fuseyard
