#pragma once

#include "gamecore/base/tick_schedule.h"

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace fuseyard {

/// Calls back once for each frame of the game on screen, with the number of ticks that have become due.
class FrameTimer {
public:
    explicit FrameTimer(std::function<void(int ticks)> onFrame);

    void start();
    void stop() { m_timer.stop(); }

private:
    void onTimeout();

    std::function<void(int)> m_onFrame;
    /// After a stall of more than half a second, as when a laptop was suspended, the game continues where it was.
    TickSchedule m_schedule{ticksPerSecond / 2};
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace fuseyard
