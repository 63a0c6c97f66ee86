#pragma once

#include "gamecore/base/geometry.h"

#include <algorithm>

namespace fuseyard {

struct Rate {
    double atOnce;
    double perSecond;
};

/// What one client or address may do. docs/protocol.md states them for users.
namespace rates {
inline constexpr Rate messages{600, 120};
inline constexpr Rate bytes{64 << 10, 8 << 10};
inline constexpr Rate chat{5, 1};
/// Joining, leaving, choosing, voting, cheating and listing, each of which makes the server tell others or say much.
inline constexpr Rate requests{30, 5};
/// A player's, for profiles, leaderboards and their own account.
inline constexpr Rate calls{20, 2};
inline constexpr Rate newMatches{3, 0.1};
inline constexpr Rate newMatchesPerAddress{16, 0.2};
inline constexpr Rate wrongPasswordsPerAddress{10, 0.2};
inline constexpr Rate connectionsPerAddress{96, 4};
inline constexpr Rate wrongLogins{5, 0.1}; ///< For one name from one address.
inline constexpr Rate wrongLoginsPerName{20, 0.1};
inline constexpr Rate newAccountsPerAddress{16, 1.0 / 60};
} // namespace rates

/// A token bucket, on a clock of ticks.
class TokenBucket {
public:
    explicit TokenBucket(Rate rate) : m_rate(rate), m_left(rate.atOnce) {}

    double left(std::int64_t now) const {
        return std::min(m_rate.atOnce, m_left + static_cast<double>(std::max<std::int64_t>(0, now - m_counted)) *
                                                    m_rate.perSecond / ticksPerSecond);
    }
    bool full(std::int64_t now) const { return left(now) >= m_rate.atOnce; }

    /// Takes nothing when there is not enough.
    bool take(std::int64_t now, double amount = 1) {
        m_left = left(now);
        m_counted = now;
        const bool enough = m_left >= amount;
        m_left -= enough ? amount : 0;
        return enough;
    }

private:
    Rate m_rate;
    double m_left;
    std::int64_t m_counted = 0;
};

} // namespace fuseyard
