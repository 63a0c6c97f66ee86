#include "hostpanel/server/telemetry/meter.h"

#include <algorithm>

namespace fuseyard {

void Meter::add(const Sample& pass) {
    if (m_samples.empty() || m_samples.back().at != pass.at)
        m_samples.push_back({.at = pass.at});
    if (std::ssize(m_samples) > secondsKept)
        m_samples.pop_front();

    Sample& second = m_samples.back();
    second.ticks += pass.ticks;
    second.milliseconds += pass.milliseconds;
    second.longestMilliseconds = std::max(second.longestMilliseconds, pass.milliseconds);
    second.players = pass.players;
    second.bytesIn += pass.bytesIn;
    second.bytesOut += pass.bytesOut;
}

} // namespace fuseyard
