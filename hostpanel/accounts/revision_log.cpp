#include "hostpanel/accounts/revision_log.h"

#include <set>

namespace fuseyard {
namespace {

Account accountFrom(const QSqlRecord& row) {
    return {.id = row.value(0).toLongLong(),
            .name = row.value(1).toString(),
            .role = parseRole(row.value(2).toString()).value_or(Role::Player),
            .passwordHash = row.value(3).toString(),
            .madeAt = row.value(4).toLongLong()};
}

Ban banFrom(const QSqlRecord& row) {
    return {.id = row.value(0).toLongLong(),
            .kind = row.value(1) == banKindNames[Ban::Chat] ? Ban::Chat : Ban::Entry,
            .target = row.value(2).toString(),
            .reason = row.value(3).toString(),
            .by = row.value(4).toString(),
            .madeAt = row.value(5).toLongLong(),
            .endsAt = row.value(6).toLongLong()};
}

/// `filter` is a WHERE clause, or empty.
std::vector<Account> selectAccounts(Database& database, const QString& filter = {}) {
    std::vector<Account> accounts;
    for (const QSqlRecord& row : database.run("SELECT id, name, role, password_hash, made_at FROM accounts " + filter))
        accounts.push_back(accountFrom(row));
    return accounts;
}

std::vector<Ban> selectBans(Database& database, const QString& filter = {}) {
    std::vector<Ban> bans;
    for (const QSqlRecord& row :
         database.run("SELECT id, kind, target, reason, made_by, made_at, ends_at FROM bans " + filter))
        bans.push_back(banFrom(row));
    return bans;
}

/// The ids are written out, so that the database looks each one up whatever it believes about its tables' sizes.
QString filterByIds(const std::vector<qint64>& ids) {
    Q_ASSERT(!ids.empty());
    QStringList texts;
    for (const qint64 id : ids)
        texts << QString::number(id);
    return "WHERE id IN (" + texts.join(u',') + u')';
}

} // namespace

void RevisionLog::record(const std::vector<AccountId>& accounts, const std::vector<qint64>& bans) {
    const qint64 revision =
        m_database.valueOf("UPDATE roll SET revision = revision + 1 RETURNING revision").toLongLong();
    for (const AccountId account : accounts)
        m_database.run("INSERT INTO revisions VALUES (?, ?, 0)", {revision, account});
    for (const qint64 ban : bans)
        m_database.run("INSERT INTO revisions VALUES (?, 0, ?)", {revision, ban});
    m_database.run("DELETE FROM revisions WHERE revision <= ?", {revision - keptRevisions});
}

AccountSnapshotPtr RevisionLog::update(const AccountSnapshotPtr& known) {
    Q_ASSERT(known);
    // The revision is read first. If a writer gets in between, the rows are newer than their revision says, which only
    // means that the next call reads them again. The other order could miss a change for good.
    const qint64 revision = m_database.valueOf("SELECT revision FROM roll").toLongLong();
    if (revision == known->revision())
        return known;
    if (std::optional<AccountChanges> changes = changesBetween(known->revision(), revision))
        return std::make_shared<const AccountSnapshot>(*known, revision, *std::move(changes));
    return std::make_shared<const AccountSnapshot>(revision, selectAccounts(m_database), selectBans(m_database));
}

std::optional<AccountChanges> RevisionLog::changesBetween(qint64 known, qint64 revision) {
    if (known < 0 || revision < known || revision - known > keptRevisions)
        return std::nullopt;
    AccountChanges changes;
    std::set<qint64> logged;
    for (const QSqlRecord& row : m_database.run(
             "SELECT revision, account, ban FROM revisions WHERE revision > ? AND revision <= ?", {known, revision})) {
        logged.insert(row.value(0).toLongLong());
        if (const AccountId account = row.value(1).toLongLong(); account != 0)
            changes.accountIds.push_back(account);
        else
            changes.banIds.push_back(row.value(2).toLongLong());
    }
    if (std::ssize(logged) != revision - known)
        return std::nullopt;
    if (!changes.accountIds.empty())
        changes.accounts = selectAccounts(m_database, filterByIds(changes.accountIds));
    if (!changes.banIds.empty())
        changes.bans = selectBans(m_database, filterByIds(changes.banIds));
    return changes;
}

} // namespace fuseyard
