#include "app/play/frame_timer.h"

namespace fuseyard {

FrameTimer::FrameTimer(std::function<void(int ticks)> onFrame) : m_onFrame(std::move(onFrame)) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { onTimeout(); });
}

void FrameTimer::start() {
    m_clock.start();
    m_schedule.restart();
    m_timer.start(m_schedule.millisecondsUntilNext(0));
}

void FrameTimer::onTimeout() {
    const int ticks = m_schedule.takeDueTicks(m_clock.elapsed());
    // The timer is started first, so that the callback can stop it.
    m_timer.start(m_schedule.millisecondsUntilNext(m_clock.elapsed()));
    if (ticks > 0)
        m_onFrame(ticks);
}

} // namespace fuseyard
