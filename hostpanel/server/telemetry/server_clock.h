#pragma once

#include "gamecore/base/geometry.h"
#include "hostpanel/accounts/unix_time.h"

#include <QDateTime>

namespace fuseyard {

/// A server's two times: the count of ticks, which all timeouts and rate limits use, and the calendar time.
class ServerClock {
public:
    enum class Source : std::uint8_t {
        RealTime, ///< The server runs its own timer.
        Manual    ///< Time passes only when `MatchServer::advance` is called, as in tests.
    };

    explicit ServerClock(Source source) : m_source(source) {}

    void advance(int ticks) { m_ticks += ticks; }
    bool isRealTime() const { return m_source == Source::RealTime; }
    /// The ticks played so far. They stand still while the server is idle.
    std::int64_t now() const { return m_ticks; }
    /// The calendar time. With a manual clock it follows the ticks.
    UnixTime time() const {
        return isRealTime() ? QDateTime::currentSecsSinceEpoch() : m_startedAt + m_ticks / ticksPerSecond;
    }

private:
    Source m_source;
    UnixTime m_startedAt = QDateTime::currentSecsSinceEpoch();
    std::int64_t m_ticks = 0;
};

} // namespace fuseyard
