#pragma once

#include "hostpanel/accounts/address_range.h"
#include "hostpanel/accounts/bans.h"

#include <QHash>

#include <array>

namespace fuseyard {

/// Each may do all that those before it may. The numbers are on the wire.
enum class Role : std::uint8_t { Guest, Player, Moderator, Administrator };
inline constexpr std::array roleNames{"guest", "player", "moderator", "administrator"};

inline QString nameOf(Role role) {
    return roleNames[static_cast<std::size_t>(role)];
}
/// Of an account, so never Guest.
Result<Role> parseRole(const QString& text);

/// Never used again once its account is deleted. 0 is a guest.
using AccountId = qint64;

struct Account {
    AccountId id = 0;
    QString name = {};
    Role role = Role::Guest;
    QString passwordHash = {};
    Moment madeAt = 0;
};

/// All accounts and bans as they were at one revision of the database, for the tick thread to consult without SQL.
class AccountSnapshot {
public:
    AccountSnapshot() = default;
    AccountSnapshot(qint64 revision, std::vector<Account> accounts, std::vector<Ban> bans);

    qint64 revision() const { return m_revision; }
    const std::vector<Account>& accounts() const { return m_accounts; }
    const std::vector<Ban>& bans() const { return m_bans; }

    /// The account with that name, or else one whose name looks like it. These three return null for none.
    const Account* find(const QString& name) const;
    const Account* findByLooks(const QString& looks) const;
    const Ban* banOf(Ban::Kind kind, const QString& looks, const QHostAddress& address, Moment now) const;

private:
    qint64 m_revision = -1;
    std::vector<Account> m_accounts;
    std::vector<Ban> m_bans;
    QHash<QString, std::size_t> m_byName;
    QHash<QString, std::size_t> m_byLooks;
    QMultiHash<QString, std::size_t> m_bansByLooks;
    std::vector<std::pair<AddressRange, std::size_t>> m_bannedRanges;
};

using AccountSnapshotPtr = std::shared_ptr<const AccountSnapshot>;

} // namespace fuseyard
