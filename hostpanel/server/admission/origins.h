#pragma once

#include "hostpanel/accounts/token_bucket.h"

#include <QHostAddress>

#include <map>
#include <memory>

namespace fuseyard {

/// What all connections from one IPv4 address, or one IPv6 /64, share.
struct Origin {
    QString name;
    bool exempt = false;
    TokenBucket connections{rates::connectionsPerAddress};
    TokenBucket newMatches{rates::newMatchesPerAddress};
    TokenBucket newAccounts{rates::newAccountsPerAddress};
    TokenBucket wrongPasswords{rates::wrongPasswordsPerAddress};

    bool mayGuess(std::int64_t now) const { return exempt || wrongPasswords.left(now) >= 1; }
};

class Origins {
public:
    void setExemptLoopback(bool exempt) { m_exemptLoopback = exempt; }

    std::shared_ptr<Origin> of(const QHostAddress& address);
    /// Forgets those that nothing holds, and that have all their allowances back.
    void tidy(std::int64_t now);
    bool empty() const { return m_known.empty(); }

private:
    bool m_exemptLoopback = true;
    std::map<QString, std::shared_ptr<Origin>> m_known;
};

} // namespace fuseyard
