#pragma once

#include "hostpanel/accounts/token_bucket.h"

#include <QString>

#include <map>
#include <set>
#include <vector>

namespace fuseyard {

/// Limits how fast passwords can be guessed. A wrong password takes a token from up to three buckets, and an attempt is
/// refused while any of them is empty:
///
/// - that of the name and the origin together, which stops one person from guessing at one account;
/// - that of the origin, which stops one person from trying many accounts;
/// - that of the name, which stops many origins from guessing at one account.
///
/// Strangers could empty the last bucket on purpose to lock the owner out. So it does not apply to an origin from which
/// that name has already logged in.
class LoginThrottle {
public:
    /// One try of a password.
    struct Attempt {
        QString skeleton;    ///< The `confusableSkeleton` of the account's name.
        QString origin;      ///< The range of addresses that the attempt comes from.
        bool exempt = false; ///< Whether the origin is exempt from its own limit.
        std::int64_t tick = 0;
    };

    bool allows(const Attempt& attempt);
    void recordResult(const Attempt& attempt, bool correct);

private:
    /// A name and an origin. For a bucket, either may be empty, which stands for all.
    using Key = std::pair<QString, QString>;

    std::vector<TokenBucket*> bucketsOf(const Attempt& attempt);
    /// A full bucket is the same as a new one, so dropping those keeps the map small.
    void dropFullBuckets(std::int64_t tick);

    std::map<Key, TokenBucket> m_buckets;
    std::set<Key> m_knownOrigins; ///< The names and origins of successful logins.
    std::int64_t m_prunedAt = 0;
};

} // namespace fuseyard
