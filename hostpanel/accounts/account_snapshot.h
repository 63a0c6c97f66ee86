#pragma once

#include "hostpanel/accounts/address_range.h"
#include "hostpanel/accounts/bans.h"

#include <QHash>

#include <array>
#include <memory>

namespace fuseyard {

/// What someone may do on a server. Each role may do all that the ones before it may. The numbers are sent on the wire.
enum class Role : std::uint8_t { Guest, Player, Moderator, Administrator };
inline constexpr std::array roleNames{"guest", "player", "moderator", "administrator"};

inline QString nameOf(Role role) {
    return roleNames[static_cast<std::size_t>(role)];
}
/// Parses the role of an account, which is never Guest.
Result<Role> parseRole(const QString& text);

/// Identifies an account. The id of a deleted account is never used again, and 0 stands for a guest.
using AccountId = qint64;

/// A registered user of a server.
struct Account {
    AccountId id = 0;
    QString name = {};
    Role role = Role::Guest;
    QString passwordHash = {};
    UnixTime madeAt = 0;
};

/// All accounts and bans as they were at one revision of the database. It is immutable, so threads can share it, and
/// the thread that runs the matches can consult it without SQL.
class AccountSnapshot {
public:
    AccountSnapshot() = default;
    AccountSnapshot(qint64 revision, std::vector<Account> accounts, std::vector<Ban> bans);

    qint64 revision() const { return m_revision; }
    const std::vector<Account>& accounts() const { return m_accounts; }
    const std::vector<Ban>& bans() const { return m_bans; }

    /// Returns the account with this name, or else one whose name looks like it, or null.
    const Account* find(const QString& name) const;
    /// Returns the account whose name has this `confusableSkeleton`, or null.
    const Account* findBySkeleton(const QString& skeleton) const;
    /// Returns a ban that is in force on the name with this skeleton or on the address, or null.
    const Ban* banOf(Ban::Kind kind, const QString& skeleton, const QHostAddress& address, UnixTime now) const;

private:
    qint64 m_revision = -1;
    std::vector<Account> m_accounts;
    std::vector<Ban> m_bans;
    // Indices into the two lists above.
    QHash<QString, std::size_t> m_byName;
    QHash<QString, std::size_t> m_bySkeleton;
    QMultiHash<QString, std::size_t> m_bansBySkeleton;
    std::vector<std::pair<AddressRange, std::size_t>> m_bannedRanges;
};

using AccountSnapshotPtr = std::shared_ptr<const AccountSnapshot>;

} // namespace fuseyard
