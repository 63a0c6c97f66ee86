#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>

namespace fuseyard {

/// Measures how many of the other end's last datagrams were lost, from the gaps in their numbers.
class LossMeter {
public:
    /// Notes the arrival of the datagram that brings the number of those sent to `sentCount`.
    void noteArrival(std::int64_t sentCount) {
        const std::int64_t lost = sentCount - m_sentCount - 1;
        // What was lost before the first one came says only that the path was not open yet.
        for (std::int64_t count = 0; m_sentCount > 0 && count < std::min<std::int64_t>(lost, window); ++count) {
            m_lost <<= 1;
            m_lost.set(0);
            m_lastLossAt = sentCount;
        }
        m_lost <<= 1;
        m_sentCount = sentCount;
    }

    /// Returns the share of the last ten seconds of play, rounded up.
    int percent() const { return static_cast<int>((m_lost.count() * 100 + window - 1) / window); }
    /// Returns whether any was lost in the last minute of play.
    bool sawLoss() const { return m_lastLossAt > 0 && m_sentCount - m_lastLossAt < 6 * std::int64_t{window}; }

private:
    static constexpr std::size_t window = 300;

    std::bitset<window> m_lost;
    std::int64_t m_sentCount = 0;
    std::int64_t m_lastLossAt = 0;
};

} // namespace fuseyard
