#pragma once

#include "hostpanel/accounts/token_bucket.h"

#include <QHostAddress>

#include <map>
#include <memory>

namespace fuseyard {

/// The rate limits that all connections from one IPv4 address, or from one IPv6 /64 network, share.
struct AddressLimits {
    QString name; ///< The address or network, as the log shows it.
    bool exempt = false;
    TokenBucket connections{rates::connectionsPerAddress};
    TokenBucket newMatches{rates::newMatchesPerAddress};
    TokenBucket newAccounts{rates::newAccountsPerAddress};
    TokenBucket uploads{rates::uploadsPerAddress};
    TokenBucket wrongPasswords{rates::wrongPasswordsPerAddress};

    bool mayTryPassword(std::int64_t now) const { return exempt || wrongPasswords.left(now) >= 1; }
};

/// The limits of each address that is connected, or was a short while ago.
class AddressLimitTable {
public:
    void setExemptLoopback(bool exempt) { m_exemptLoopback = exempt; }

    std::shared_ptr<AddressLimits> of(const QHostAddress& address);
    /// Forgets the addresses that have no connection, and whose buckets are all full again.
    void prune(std::int64_t now);
    bool empty() const { return m_byName.empty(); }

private:
    bool m_exemptLoopback = true;
    std::map<QString, std::shared_ptr<AddressLimits>> m_byName;
};

} // namespace fuseyard
