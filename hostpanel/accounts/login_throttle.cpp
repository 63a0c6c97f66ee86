#include "hostpanel/accounts/login_throttle.h"

namespace fuseyard {

void LoginThrottle::dropFullBuckets(std::int64_t tick) {
    if (m_prunedAt == tick)
        return;
    m_prunedAt = tick;
    std::erase_if(m_buckets, [&](const auto& entry) { return entry.second.full(tick); });
}

std::vector<TokenBucket*> LoginThrottle::bucketsOf(const Attempt& attempt) {
    dropFullBuckets(attempt.tick);
    const auto bucket = [this](const Key& key, Rate rate) { return &m_buckets.try_emplace(key, rate).first->second; };
    // The prefix tells an empty name from all names.
    const QString name = '=' + attempt.skeleton;
    std::vector<TokenBucket*> buckets{bucket({name, attempt.origin}, rates::wrongLogins)};
    if (!attempt.exempt)
        buckets.push_back(bucket({{}, attempt.origin}, rates::wrongPasswordsPerAddress));
    if (!m_knownOrigins.contains({attempt.skeleton, attempt.origin}))
        buckets.push_back(bucket({name, {}}, rates::wrongLoginsPerName));
    return buckets;
}

bool LoginThrottle::allows(const Attempt& attempt) {
    const auto hasAToken = [&](const TokenBucket* bucket) { return bucket->left(attempt.tick) >= 1; };
    return std::ranges::all_of(bucketsOf(attempt), hasAToken);
}

void LoginThrottle::recordResult(const Attempt& attempt, bool correct) {
    constexpr std::size_t mostKnownOrigins = 100'000;
    if (!correct) {
        for (TokenBucket* bucket : bucketsOf(attempt))
            bucket->take(attempt.tick);
    } else if (m_knownOrigins.size() < mostKnownOrigins) {
        m_knownOrigins.insert({attempt.skeleton, attempt.origin});
    }
}

} // namespace fuseyard
