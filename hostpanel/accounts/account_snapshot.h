#pragma once

#include "hostpanel/accounts/address_range.h"
#include "hostpanel/accounts/bans.h"
#include "hostpanel/accounts/hash_trie.h"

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

/// What has changed from one revision of the accounts and bans to a later one.
struct AccountChanges {
    // The ids of all that were added, changed or deleted.
    std::vector<AccountId> accountIds = {};
    std::vector<qint64> banIds = {};
    // Those of them that still exist, as they are now.
    std::vector<Account> accounts = {};
    std::vector<Ban> bans = {};
};

/// All accounts and bans as they were at one revision of the database. It is immutable, so threads can share it, and
/// the thread that runs the matches can consult it without SQL.
class AccountSnapshot {
public:
    AccountSnapshot() = default;
    AccountSnapshot(qint64 revision, std::vector<Account> accounts, std::vector<Ban> bans);
    /// Makes a later snapshot, which shares with the earlier one all that has not changed.
    AccountSnapshot(const AccountSnapshot& earlier, qint64 revision, AccountChanges changes);

    qint64 revision() const { return m_revision; }
    /// Copies all accounts, the oldest first.
    std::vector<Account> accounts() const;
    /// Copies all bans, the newest first.
    std::vector<Ban> bans() const;

    /// Returns the account with this name, or else one whose name looks like it, or null.
    const Account* find(const QString& name) const;
    const Account* findById(AccountId id) const { return m_accounts.find(id); }
    /// Returns the account whose name has this `confusableSkeleton`, or null.
    const Account* findBySkeleton(const QString& skeleton) const;
    /// Returns a ban that is in force on the name with this skeleton or on the address, or null.
    const Ban* banOf(Ban::Kind kind, const QString& skeleton, const QHostAddress& address, UnixTime now) const;
    /// Returns the ban on exactly this range of addresses, or on a name that looks like this one, or null. The ban may
    /// have ended.
    const Ban* findBan(Ban::Kind kind, const QString& target) const;

private:
    /// The ids of the accounts or bans that have each key, in rising order.
    using Index = HashTrie<QString, QList<qint64>>;

    void add(std::vector<Account> accounts, std::vector<Ban> bans);
    void removeAccount(AccountId id);
    void removeBan(qint64 id);

    qint64 m_revision = -1;
    HashTrie<AccountId, Account> m_accounts;
    HashTrie<qint64, Ban> m_bans;
    Index m_accountsBySkeleton;
    Index m_bansBySkeleton;
    HashTrie<qint64, AddressRange> m_bannedRanges; ///< The keys are the ids of bans.
};

using AccountSnapshotPtr = std::shared_ptr<const AccountSnapshot>;

} // namespace fuseyard
