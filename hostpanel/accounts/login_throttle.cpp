#include "hostpanel/accounts/login_throttle.h"

namespace fuseyard {

std::vector<TokenBucket*> LoginThrottle::allowancesOf(const Attempt& attempt) {
    if (std::exchange(m_tidiedAt, attempt.tick) != attempt.tick)
        std::erase_if(m_allowances, [&](const auto& entry) { return entry.second.full(attempt.tick); });
    const auto of = [this](const Key& key, Rate rate) { return &m_allowances.try_emplace(key, rate).first->second; };
    const QString name = '=' + attempt.looks;
    std::vector<TokenBucket*> allowances{of({name, attempt.origin}, rates::wrongLogins)};
    if (!attempt.exempt)
        allowances.push_back(of({{}, attempt.origin}, rates::wrongPasswordsPerAddress));
    if (!m_familiar.contains({attempt.looks, attempt.origin}))
        allowances.push_back(of({name, {}}, rates::wrongLoginsPerName));
    return allowances;
}

bool LoginThrottle::allows(const Attempt& attempt) {
    return std::ranges::all_of(allowancesOf(attempt),
                               [&](const TokenBucket* allowance) { return allowance->left(attempt.tick) >= 1; });
}

void LoginThrottle::note(const Attempt& attempt, bool right) {
    constexpr std::size_t mostFamiliar = 100'000;
    if (!right) {
        for (TokenBucket* allowance : allowancesOf(attempt))
            allowance->take(attempt.tick);
    } else if (m_familiar.size() < mostFamiliar) {
        m_familiar.insert({attempt.looks, attempt.origin});
    }
}

} // namespace fuseyard
