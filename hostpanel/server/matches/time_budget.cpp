#include "hostpanel/server/matches/time_budget.h"

#include <algorithm>

namespace fuseyard {
namespace {

constexpr Tick ticksPerMinute = 60 * ticksPerSecond;

} // namespace

// One long stall is more likely the machine's fault than the match's, so neither debt acts on a single one.

void TimeBudget::charge(const Cost& cost, Duration allowancePerTick) {
    constexpr Duration largestCharge = std::chrono::milliseconds(30);
    const Duration allowance = allowancePerTick * cost.ticks;
    m_now += cost.ticks;
    m_sharedDebt = std::max(m_sharedDebt + std::min(cost.shared, largestCharge) - allowance, Duration::zero());
    chargeSteps(cost.stepping - allowance);
    measureSpeed(cost);
}

void TimeBudget::chargeSteps(Duration excess) {
    constexpr Duration largestDebt = std::chrono::milliseconds(12);
    m_steppingDebt = std::max(m_steppingDebt + excess, Duration::zero());
    if (m_steppingDebt <= largestDebt)
        return;
    m_steppingDebt = {};
    if (m_now < m_onProbationUntil)
        m_inBackgroundUntil = m_now + ticksPerMinute;
    m_onProbationUntil = m_now + ticksPerMinute;
}

void TimeBudget::measureSpeed(const Cost& cost) {
    m_measuredTicks += cost.ticks;
    m_measuredSteps += cost.steps;
    if (m_measuredTicks < 3 * ticksPerSecond)
        return;
    m_speedPercent = 100 * m_measuredSteps / m_measuredTicks;
    m_measuredTicks = 0;
    m_measuredSteps = 0;
}

bool TimeBudget::sitsOut() const {
    return m_sharedDebt > std::chrono::milliseconds(60);
}

bool TimeBudget::takeWarning() {
    if (!isSlowed() || m_now < m_quietUntil)
        return false;
    m_quietUntil = m_now + ticksPerMinute;
    return true;
}

} // namespace fuseyard
