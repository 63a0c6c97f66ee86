#include "gamecore/session/jitter_buffer.h"

#include "gamecore/base/geometry.h"
#include "gamecore/base/indexing.h"

#include <algorithm>

namespace fuseyard {

double JitterBuffer::nextPlayhead(double playhead, int newestStep) {
    constexpr int windowTicks = 2 * ticksPerSecond;
    constexpr double shortestLag = 3;
    constexpr double longestLag = 12;
    constexpr double stallSteps = 40;

    ++m_tick;
    m_offsets.push_back(newestStep - m_tick);
    if (countOf(m_offsets) > windowTicks)
        m_offsets.pop_front();
    const auto [worst, best] = std::ranges::minmax(m_offsets);
    const double target = m_tick + std::clamp(worst - 0.5, best - longestLag, best - shortestLag);

    const double atNormalSpeed = playhead + 1;
    const double error = target - atNormalSpeed;
    if (error > stallSteps)
        return target;
    return atNormalSpeed + std::clamp(error * 0.1, -0.1, 0.25);
}

} // namespace fuseyard
