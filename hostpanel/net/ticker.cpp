#include "hostpanel/net/ticker.h"

namespace fuseyard {

Ticker::Ticker(int maxCatchUp, QObject* parent) : QObject(parent), m_schedule(maxCatchUp) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Ticker::onTimeout);
}

void Ticker::start() {
    m_clock.start();
    m_schedule.restart();
    m_timer.start(m_schedule.millisecondsUntilNext(0));
}

void Ticker::onTimeout() {
    const int ticks = m_schedule.takeDueTicks(m_clock.elapsed());
    // The timer is started first, so that a receiver of the signal can stop it.
    m_timer.start(m_schedule.millisecondsUntilNext(m_clock.elapsed()));
    if (ticks > 0)
        emit due(ticks);
}

} // namespace fuseyard
