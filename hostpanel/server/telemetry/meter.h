#pragma once

#include "hostpanel/accounts/unix_time.h"

#include <deque>

namespace fuseyard {

/// A server's load in each of its last seconds, for the panel's graphs. An idle second has no sample.
class Meter {
public:
    static constexpr int secondsKept = 600;

    /// The load of one second, or of one pass of the server's loop.
    struct Sample {
        UnixTime at = 0;
        int ticks = 0;
        double milliseconds = 0;        ///< The time that all its ticks took together.
        double longestMilliseconds = 0; ///< The longest pass. It is set only for a second.
        int players = 0;
        qint64 bytesIn = 0;
        qint64 bytesOut = 0;
        int lostTicks = 0; ///< Ticks that came too late to be played. It is set only for a pass.
    };

    /// Adds one pass of the loop, which may have played several ticks.
    void add(const Sample& pass);
    const std::deque<Sample>& samples() const { return m_samples; }

private:
    std::deque<Sample> m_samples;
};

} // namespace fuseyard
