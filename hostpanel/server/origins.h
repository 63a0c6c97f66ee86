#pragma once

#include "hostpanel/server/allowance.h"

#include <QHostAddress>
#include <map>
#include <memory>

namespace fuseyard {

/// What all connections from one IPv4 address, or one IPv6 /64, share.
struct Origin {
    QString name;
    bool exempt = false;
    Allowance connections{rates::connectionsPerAddress};
    Allowance newMatches{rates::newMatchesPerAddress};
    Allowance wrongPasswords{rates::wrongPasswordsPerAddress};

    bool mayGuess(std::int64_t now) const { return exempt || wrongPasswords.left(now) >= 1; }
};

class Origins {
public:
    explicit Origins(bool exemptLoopback) : m_exemptLoopback(exemptLoopback) {}

    std::shared_ptr<Origin> of(const QHostAddress& address);
    /// Forgets those that nothing holds, and that have all their allowances back.
    void tidy(std::int64_t now);
    bool empty() const { return m_known.empty(); }

private:
    bool m_exemptLoopback;
    std::map<QString, std::shared_ptr<Origin>> m_known;
};

/// A dual-stack listener reports an IPv4 peer as ::ffff:1.2.3.4.
QHostAddress unmapped(const QHostAddress& address);

} // namespace fuseyard
