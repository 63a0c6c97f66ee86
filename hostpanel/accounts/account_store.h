#pragma once

#include "hostpanel/accounts/database.h"
#include "hostpanel/accounts/history.h"

#include <QJsonArray>

namespace fuseyard {

/// The name of the SQLite file in a server's data folder.
inline constexpr auto databaseName = "accounts.sqlite";

/// Selects a part of a long list that is sorted with the newest row first.
struct PageQuery {
    int limit = 200;
    qint64 before = std::numeric_limits<qint64>::max(); ///< Only rows with a lower id are selected.
    QString search = {};                                ///< Only rows that contain this text are selected.
};

/// Reads and writes the accounts, the bans and the history in a database. Every function blocks, and may throw
/// DatabaseError, so a running server uses it only through `AccountService`.
class AccountStore {
public:
    /// What ranks accounts with equal wins: their points, or their finishes and then their best time.
    enum class Tiebreak : std::uint8_t { Points, Times };

    /// The results that a leaderboard is limited to: those of an event, or, without one, those since a time.
    struct Period {
        std::optional<QString> eventToken = {}; ///< An event that has not begun has an empty one, and no results.
        UnixTime since = 0;
    };

    /// Opens the PostgreSQL database at `url`, or, if that is empty, the SQLite file in `dataFolder`. It creates the
    /// tables, or brings them up to date.
    explicit AccountStore(const QString& dataFolder, const QString& url = {},
                          const SqlConnection::CancelCheck& isCancelled = {});

    /// Copies everything from another store. Returns false, and copies nothing, unless this one is empty.
    bool importFrom(AccountStore& source);

    Database& database() { return m_database; }
    /// Returns all accounts and bans. The first call reads them all, and later ones only what has changed.
    AccountSnapshotPtr snapshot();
    /// Takes over what another store has read from the same database, so that it need not be read again.
    void adopt(AccountSnapshotPtr snapshot) { m_snapshot = std::move(snapshot); }

    /// Returns false if the name, or one that looks like it, is taken.
    bool addAccount(const Account& account);
    /// Also revokes the account's remembered logins.
    void setPasswordHash(AccountId account, const QString& hash);
    void setRole(AccountId account, Role role);
    /// Removes the account and its profile. Past results keep its places, but lose its name.
    void removeAccount(AccountId account);

    /// Replaces any ban of the same kind and target, and deletes those that have ended.
    void addBan(const Ban& ban);
    void removeBan(qint64 id);

    /// Stores an entry, unless it is stored already.
    void add(const HistoryEntry& entry);

    // These return the JSON that docs/administration.md describes for the commands of the same names.
    QJsonArray accounts(const PageQuery& page);
    QJsonArray results(const PageQuery& page);
    QJsonArray audit(const PageQuery& page);
    QJsonArray profile(AccountId account);
    QJsonArray leaderboard(const QString& mode, int limit, Tiebreak tiebreak = Tiebreak::Points);
    /// This one has guests too.
    QJsonArray leaderboard(const QString& mode, int limit, Tiebreak tiebreak, const Period& period);

private:
    /// Runs `work` in a transaction, and notes in the RevisionLog that the account has changed.
    void changeAccount(AccountId account, const std::function<void()>& work);
    QJsonArray rankLeaders(const QString& totalsSql, const QVariantList& valuesAndLimit, Tiebreak tiebreak);
    QJsonArray playersOfResult(qint64 result);

    Database m_database;
    AccountSnapshotPtr m_snapshot = std::make_shared<const AccountSnapshot>();
};

} // namespace fuseyard
