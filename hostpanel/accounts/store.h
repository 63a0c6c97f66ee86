#pragma once

#include "hostpanel/accounts/database.h"
#include "hostpanel/accounts/history.h"

#include <QJsonArray>

namespace fuseyard {

inline constexpr auto databaseName = "accounts.sqlite";

/// A part of a long list, the newest first.
struct Page {
    int limit = 200;
    qint64 before = std::numeric_limits<qint64>::max(); ///< An id.
    QString search = {};
};

/// Accounts, bans and history in a database. Every function blocks, and may throw DatabaseTrouble.
class Store {
public:
    /// What ranks accounts with equal wins: their points, or their finishes and then their best time.
    enum class Tiebreak : std::uint8_t { Points, Times };

    /// Opens the PostgreSQL database at `url`, or with none the file in a server's data folder, after making its
    /// tables or bringing them up to date.
    explicit Store(const QString& dataFolder, const QString& url = {}, const SqlConnection::GiveUp& giveUp = {});

    /// Copies all of another store. False, and nothing changes, unless this one is empty.
    bool takeOver(Store& source);

    Database& database() { return m_database; }
    /// The same one as before while nothing has changed.
    AccountSnapshotPtr roll();

    /// False when the name, or one that looks like it, is taken.
    bool addAccount(const Account& account);
    void setPasswordHash(AccountId account, const QString& hash);
    void setRole(AccountId account, Role role);
    /// With its profile. Past results keep its places, without its name.
    void removeAccount(AccountId account);

    /// Replaces one of the same kind and target, and forgets those that have ended.
    void addBan(const Ban& ban);
    void removeBan(qint64 id);

    void add(const HistoryEntry& entry);

    /// These give what docs/administration.md shows.
    QJsonArray accounts(const Page& page);
    QJsonArray results(const Page& page);
    QJsonArray audit(const Page& page);
    QJsonArray profile(AccountId account);
    QJsonArray leaderboard(const QString& mode, int limit, Tiebreak tiebreak = Tiebreak::Points);

private:
    /// A transaction that changes the roll.
    void revise(const std::function<void()>& work, Database::Length length = Database::Length::Short);
    void add(const HistoryEntry& entry, const MatchResult& result);
    void add(const HistoryEntry& entry, const AuditEntry& deed);
    void add(const HistoryEntry& entry, const Advance& advance);
    void credit(const QString& mode, const PlayerResult& placing);
    QJsonArray table(const QString& sql, const QVariantList& values);

    Database m_database;
    AccountSnapshotPtr m_roll = std::make_shared<const AccountSnapshot>();
};

} // namespace fuseyard
