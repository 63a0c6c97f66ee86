#pragma once

#include "hostpanel/accounts/moment.h"

#include <deque>

namespace fuseyard {

/// What a server did in each of its last seconds. A second in which it had nothing to do has no sample.
class Meter {
public:
    static constexpr int secondsKept = 600;

    struct Sample {
        Moment at = 0;
        int ticks = 0;
        double milliseconds = 0; ///< Of all its ticks.
        double longest = 0;
        int players = 0;
        qint64 bytesIn = 0;
        qint64 bytesOut = 0;
        int lostTicks = 0; ///< Only of a turn.
    };

    /// Adds one turn of the loop, which may have played several ticks.
    void add(const Sample& turn) {
        if (m_samples.empty() || m_samples.back().at != turn.at)
            m_samples.push_back({turn.at});
        if (std::ssize(m_samples) > secondsKept)
            m_samples.pop_front();
        Sample& second = m_samples.back();
        second.ticks += turn.ticks;

        second.milliseconds += turn.milliseconds;
        second.longest = std::max(second.longest, turn.milliseconds);
        second.players = turn.players;
        second.bytesIn += turn.bytesIn;
        second.bytesOut += turn.bytesOut;
    }

    const std::deque<Sample>& samples() const { return m_samples; }

private:
    std::deque<Sample> m_samples;
};

} // namespace fuseyard
