#pragma once

#include "gamecore/base/geometry.h"

#include <chrono>

namespace fuseyard {

/// Bounds the real time that one match takes from the threads that all matches share.
///
/// Each tick gives it an allowance. Time beyond that adds up as a debt, which cheaper ticks pay off. A match whose
/// steps run into debt plays them in the background, where nobody waits for them. If even the rest of its work does,
/// such as its bots and snapshots, it sits out ticks.
class TimeBudget {
public:
    using Duration = std::chrono::nanoseconds;

    /// What a match in play has cost in one pass of the server's loop.
    struct Cost {
        int ticks = 1;       ///< How many were due.
        int steps = 1;       ///< How many of them it has played.
        Duration shared{};   ///< The time that it has taken of the shared threads.
        Duration stepping{}; ///< The time of its steps, wherever they ran.
    };

    void charge(const Cost& cost, Duration allowancePerTick);

    bool stepsInBackground() const { return m_now < m_inBackgroundUntil; }
    bool sitsOut() const;
    /// Returns the share of its ticks that it has played in the last full three seconds.
    int speedPercent() const { return m_speedPercent; }
    bool isSlowed() const { return m_speedPercent < 90; }
    /// Returns true if it is slowed, but at most once a minute.
    bool takeWarning();

private:
    void chargeSteps(Duration excess);
    void measureSpeed(const Cost& cost);

    std::int64_t m_now = 0;
    Duration m_sharedDebt{};
    Duration m_steppingDebt{};
    std::int64_t m_onProbationUntil = 0;
    std::int64_t m_inBackgroundUntil = 0;
    std::int64_t m_quietUntil = 0;
    int m_measuredTicks = 0;
    int m_measuredSteps = 0;
    int m_speedPercent = 100;
};

} // namespace fuseyard
