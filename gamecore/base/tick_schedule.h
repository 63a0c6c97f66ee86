#pragma once

#include "gamecore/base/geometry.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace fuseyard {

/// Works out when the ticks of a game that runs in real time are due. It reads no clock: the caller passes the
/// milliseconds that have elapsed since the schedule began.
///
/// Tick n is due at n * 1000 / ticksPerSecond milliseconds. Each deadline is computed from the beginning and not from
/// the tick before, so rounding errors do not add up. A repeating timer would drift, as 16 ms gives 62.5 Hz and 17 ms
/// gives 58.8 Hz.
class TickSchedule {
public:
    /// After a stall, at most `maxCatchUp` ticks are run at once, and the others are lost.
    explicit TickSchedule(int maxCatchUp) : m_maxCatchUp(maxCatchUp) { Q_ASSERT(maxCatchUp > 0); }

    /// Begins again at 0 milliseconds.
    void restart() { m_ticksTaken = 0; }

    /// Sets how many ticks are waited for at a time.
    void setStride(int ticks) { m_stride = ticks; }

    /// Returns how long to wait for the next ticks, rounded up so that a timer never wakes early.
    int millisecondsUntilNext(std::int64_t elapsed) const {
        const std::int64_t deadline = ((m_ticksTaken + m_stride) * 1000 + ticksPerSecond - 1) / ticksPerSecond;
        return static_cast<int>(std::max<std::int64_t>(0, deadline - elapsed));
    }

    /// Returns the number of ticks to run now, which may be 0.
    int takeDueTicks(std::int64_t elapsed) {
        constexpr std::int64_t maxLostCount = 1 << 30;
        const std::int64_t total = elapsed * ticksPerSecond / 1000;
        const std::int64_t due = total - m_ticksTaken;
        Q_ASSERT(due >= 0);
        m_ticksTaken = total;
        const std::int64_t taken = std::min<std::int64_t>(due, m_maxCatchUp + m_stride - 1);
        m_lostCount = static_cast<int>(std::min(m_lostCount + due - taken, maxLostCount));
        return static_cast<int>(taken);
    }

    /// Returns the number of ticks that were lost since the last call.
    int takeLostCount() { return std::exchange(m_lostCount, 0); }

private:
    int m_maxCatchUp;
    std::int64_t m_ticksTaken = 0;
    int m_stride = 1;
    int m_lostCount = 0;
};

} // namespace fuseyard
