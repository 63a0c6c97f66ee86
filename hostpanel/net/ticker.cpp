#include "hostpanel/net/ticker.h"

#include "gamecore/base/geometry.h"

namespace fuseyard {

Ticker::Ticker(int longestCatchUp, QObject* parent) : QObject(parent), m_longestCatchUp(longestCatchUp) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Ticker::wake);
}

void Ticker::start() {
    m_clock.start();
    m_ticks = 0;
    arm();
}

void Ticker::arm() {
    const qint64 deadline = ((m_ticks + 1) * 1000 + ticksPerSecond - 1) / ticksPerSecond;
    m_timer.start(static_cast<int>(std::max<qint64>(0, deadline - m_clock.elapsed())));
}

void Ticker::wake() {
    const qint64 now = m_clock.elapsed() * ticksPerSecond / 1000;
    const qint64 missed = now - std::exchange(m_ticks, now);
    m_lost = static_cast<int>(std::min<qint64>(m_lost + std::max<qint64>(0, missed - m_longestCatchUp), 1 << 30));
    arm();
    if (missed > 0)
        emit due(static_cast<int>(std::min<qint64>(missed, m_longestCatchUp)));
}

} // namespace fuseyard
