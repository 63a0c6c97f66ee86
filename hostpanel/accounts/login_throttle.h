#pragma once

#include "hostpanel/accounts/token_bucket.h"

#include <QString>

#include <map>
#include <set>

namespace fuseyard {

/// Limits wrong passwords: for one name from one place, for one place, and for one name. The last spares places where
/// that name has logged in, so strangers cannot lock its owner out.
class LoginThrottle {
public:
    struct Attempt {
        QString looks;
        QString origin;
        bool exempt = false; ///< From the limit on a place.
        std::int64_t tick = 0;
    };

    bool allows(const Attempt& attempt);
    void note(const Attempt& attempt, bool right);

private:
    using Key = std::pair<QString, QString>;

    std::vector<TokenBucket*> allowancesOf(const Attempt& attempt);

    std::map<Key, TokenBucket> m_allowances;
    std::set<Key> m_familiar;
    std::int64_t m_tidiedAt = 0;
};

} // namespace fuseyard
