#pragma once

#include <algorithm>
#include <chrono>

namespace fuseyard {

/// Bounds the real time that a match with scripts may take. A script's own budget counts instructions, and cannot
/// foresee what each of them costs.
///
/// Each tick is allowed 5 ms. Time beyond that adds up as a debt, which faster ticks pay off.
class TimeBudget {
public:
    /// Notes that `ticks` ticks took `elapsed`.
    void charge(std::chrono::nanoseconds elapsed, int ticks) {
        constexpr std::chrono::nanoseconds sharePerTick = std::chrono::milliseconds(5);
        // One long stall is more likely the machine's fault than the match's.
        constexpr std::chrono::nanoseconds maxChargePerTick = std::chrono::milliseconds(250);
        m_debt += std::min(elapsed, maxChargePerTick * ticks) - sharePerTick * ticks;
        m_debt = std::max(m_debt, std::chrono::nanoseconds::zero());
    }

    bool isExceeded() const { return m_debt > std::chrono::seconds(1); }

private:
    std::chrono::nanoseconds m_debt{};
};

} // namespace fuseyard
