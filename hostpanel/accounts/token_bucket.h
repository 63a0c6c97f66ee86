#pragma once

#include "gamecore/base/geometry.h"

#include <QtGlobal>

#include <algorithm>

namespace fuseyard {

/// A limit on how often something may be done: `burst` times at once, and `perSecond` times in the long run.
struct Rate {
    double burst;
    double perSecond;
};

/// The limits on one client or one address. docs/protocol.md states them for users.
namespace rates {
inline constexpr Rate messages{600, 120};
inline constexpr Rate bytes{64 << 10, 8 << 10};
inline constexpr Rate chat{5, 1};
/// These are joining, leaving, choosing, voting, cheating and listing, which all make the server send much.
inline constexpr Rate requests{30, 5};
/// These are a player's calls for profiles, leaderboards and their own account.
inline constexpr Rate calls{20, 2};
inline constexpr Rate newMatches{3, 0.1};
inline constexpr Rate newMatchesPerAddress{16, 0.2};
inline constexpr Rate wrongPasswordsPerAddress{10, 0.2};
inline constexpr Rate connectionsPerAddress{96, 4};
inline constexpr Rate wrongLogins{5, 0.1}; ///< For one name from one address.
inline constexpr Rate wrongLoginsPerName{20, 0.1};
inline constexpr Rate newAccountsPerAddress{16, 1.0 / 60};
inline constexpr Rate uploadsPerAddress{20, 0.1};
} // namespace rates

/// Enforces a Rate. The bucket starts with `burst` tokens and refills at `perSecond` up to that number, so over any t
/// seconds at most burst + perSecond * t tokens can be taken. It needs no timer, because the refill is computed from
/// the tick of the last `take`.
class TokenBucket {
public:
    explicit TokenBucket(Rate rate) : m_rate(rate), m_tokens(rate.burst) {}

    /// Returns how many tokens there are at the tick `now`.
    double left(std::int64_t now) const {
        const auto ticks = static_cast<double>(std::max<std::int64_t>(0, now - m_updatedAt));
        return std::min(m_rate.burst, m_tokens + ticks * m_rate.perSecond / ticksPerSecond);
    }
    bool full(std::int64_t now) const { return left(now) >= m_rate.burst; }

    /// Returns false, and takes nothing, if there are too few tokens.
    bool take(std::int64_t now, double amount = 1) {
        Q_ASSERT(amount >= 0);
        m_tokens = left(now);
        m_updatedAt = now;
        if (m_tokens < amount)
            return false;
        m_tokens -= amount;
        return true;
    }

private:
    Rate m_rate;
    double m_tokens;
    std::int64_t m_updatedAt = 0;
};

} // namespace fuseyard
