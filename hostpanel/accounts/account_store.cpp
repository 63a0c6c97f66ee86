#include "hostpanel/accounts/account_store.h"

#include "hostpanel/accounts/history_tables.h"
#include "hostpanel/accounts/json_rows.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/revision_log.h"
#include "hostpanel/accounts/schema.h"

#include <QDir>
#include <QRegularExpression>

namespace fuseyard {
namespace {

/// Returns the value for `containsSearch` that matches any text which contains `search`.
QString likePattern(QString search) {
    static const QRegularExpression special("([!%_])");
    search.replace(special, "!\\1");
    return '%' + search + '%';
}

/// Returns an SQL condition on an expression, with one placeholder for a `likePattern`.
QString containsSearch(const QString& expression) {
    return "LOWER(" + expression + ") LIKE LOWER(?) ESCAPE '!'";
}

} // namespace

AccountStore::AccountStore(const QString& dataFolder, const QString& url, const SqlConnection::CancelCheck& isCancelled)
    : m_database(url.isEmpty() ? QDir(dataFolder).absoluteFilePath(databaseName) : url, isCancelled) {
    m_database.migrate(schemaMigrations());
}

bool AccountStore::importFrom(AccountStore& source) {
    bool empty = false;
    const auto copy = [&] {
        empty = std::ranges::all_of(dataTables, [this](const QString& name) {
            return m_database.run("SELECT 1 FROM " + name + " LIMIT 1").empty();
        });
        if (!empty)
            return;
        // The transaction on the source keeps its tables consistent with each other.
        source.m_database.transaction([&] {
            for (const char* name : dataTables)
                m_database.copyTable(name, source.m_database);
        });
        RevisionLog(m_database).record({}, {});
    };
    m_database.transaction(copy, Database::Duration::Long);
    return empty;
}

AccountSnapshotPtr AccountStore::snapshot() {
    m_snapshot = RevisionLog(m_database).update(m_snapshot);
    return m_snapshot;
}

void AccountStore::changeAccount(AccountId account, const std::function<void()>& work) {
    m_database.transaction([&] {
        work();
        RevisionLog(m_database).record({account}, {});
    });
}

bool AccountStore::addAccount(const Account& account) {
    bool added = false;
    m_database.transaction([&] {
        const QVariant id = m_database.valueOf(
            "INSERT INTO accounts (name, looks, role, password_hash, made_at) VALUES (?, ?, ?, ?, ?) "
            "ON CONFLICT DO NOTHING RETURNING id",
            {account.name, confusableSkeleton(account.name), nameOf(account.role), account.passwordHash,
             account.madeAt});
        added = id.isValid();
        if (added)
            RevisionLog(m_database).record({id.toLongLong()}, {});
    });
    return added;
}

void AccountStore::setPasswordHash(AccountId account, const QString& hash) {
    changeAccount(account, [&] {
        m_database.run("UPDATE accounts SET password_hash = ? WHERE id = ?", {hash, account});
        m_database.run("DELETE FROM logins WHERE account = ?", {account});
    });
}

void AccountStore::setRole(AccountId account, Role role) {
    Q_ASSERT(role != Role::Guest);
    changeAccount(account,
                  [&] { m_database.run("UPDATE accounts SET role = ? WHERE id = ?", {nameOf(role), account}); });
}

void AccountStore::removeAccount(AccountId account) {
    changeAccount(account, [&] {
        m_database.run("UPDATE placings SET name = '' WHERE account = ?", {account});
        // These may be from before the name was registered.
        for (const QString table : {"records", "likes"})
            m_database.run("DELETE FROM " + table + " WHERE name IN (SELECT name FROM accounts WHERE id = ?)",
                           {account});
        m_database.run("DELETE FROM accounts WHERE id = ?", {account});
    });
}

void AccountStore::addBan(const Ban& ban) {
    const QString kind = banKindNames[ban.kind];
    m_database.transaction([&] {
        std::vector<qint64> changed;
        const auto change = [&](const QString& sql, const QVariantList& values) {
            for (const QSqlRecord& row : m_database.run(sql + " RETURNING id", values))
                changed.push_back(row.value(0).toLongLong());
        };
        change("DELETE FROM bans WHERE kind = ? AND target = ?", {kind, ban.target});
        change("DELETE FROM bans WHERE ends_at BETWEEN 1 AND ?", {ban.madeAt});
        change("INSERT INTO bans (kind, target, reason, made_by, made_at, ends_at) VALUES (?, ?, ?, ?, ?, ?)",
               {kind, ban.target, ban.reason, ban.by, ban.madeAt, ban.endsAt});
        RevisionLog(m_database).record({}, changed);
    });
}

void AccountStore::removeBan(qint64 id) {
    m_database.transaction([&] {
        m_database.run("DELETE FROM bans WHERE id = ?", {id});
        RevisionLog(m_database).record({}, {id});
    });
}

void AccountStore::add(const HistoryEntry& entry) {
    m_database.transaction([&] { insertHistory(m_database, entry); });
}

QJsonArray AccountStore::accounts(const PageQuery& page) {
    return queryAsJson(
        m_database,
        "SELECT id, name, role, made_at, (SELECT COALESCE(SUM(matches), 0) FROM totals WHERE account = id) AS matches "
        "FROM accounts WHERE id < ? AND " +
            containsSearch("name || ' ' || role") + " ORDER BY id DESC LIMIT ?",
        {page.before, likePattern(page.search), page.limit});
}

QJsonArray AccountStore::playersOfResult(qint64 result) {
    QJsonArray players;
    for (const QJsonValue row : queryAsJson(m_database,
                                            "SELECT place, name, points, finish_ticks, left_early, team, kills, deaths "
                                            "FROM placings WHERE result = ? ORDER BY line",
                                            {result})) {
        QJsonObject player = row.toObject();
        player.remove("left_early");
        player["left"] = row["left_early"] != 0;
        players << player;
    }
    return players;
}

QJsonArray AccountStore::results(const PageQuery& page) {
    const QString matchesSearch = containsSearch("title || ' ' || mode") +
                                  " OR EXISTS (SELECT 1 FROM placings WHERE result = id AND " + containsSearch("name") +
                                  ')';
    const QString sql =
        "SELECT id, token, ended_at, map, title, mode, seconds, outcome, cheats, ranked_by, event FROM results "
        "WHERE id < ? AND (" +
        matchesSearch + ") ORDER BY id DESC LIMIT ?";
    const QString pattern = likePattern(page.search);
    QJsonArray results;
    for (const QJsonValue row : queryAsJson(m_database, sql, {page.before, pattern, pattern, page.limit})) {
        QJsonObject result = row.toObject();
        result["cheats"] = row["cheats"] != 0;
        result["players"] = playersOfResult(row["id"].toInteger());
        results << result;
    }
    return results;
}

QJsonArray AccountStore::audit(const PageQuery& page) {
    return queryAsJson(m_database,
                       "SELECT id, done_at, who, address, command, detail FROM audit WHERE id < ? AND " +
                           containsSearch("who || ' ' || command || ' ' || detail") + " ORDER BY id DESC LIMIT ?",
                       {page.before, likePattern(page.search), page.limit});
}

QJsonArray AccountStore::profile(AccountId account) {
    QJsonArray modes;
    for (const QJsonValue row :
         queryAsJson(m_database,
                     "SELECT mode, matches, wins, points, best, finishes, best_ticks FROM totals "
                     "WHERE account = ? ORDER BY mode",
                     {account})) {
        QJsonObject progress;
        for (const QSqlRecord& item : m_database.run("SELECT name, amount FROM progress WHERE account = ? AND mode = ?",
                                                     {account, row["mode"].toString()}))
            progress[item.value(0).toString()] = item.value(1).toLongLong();
        QJsonObject mode = row.toObject();
        mode["progress"] = progress;
        modes << mode;
    }
    return modes;
}

QJsonArray AccountStore::leaderboard(const QString& mode, int limit, Tiebreak tiebreak) {
    return rankLeaders("SELECT name, matches, wins, points, best, finishes, best_ticks "
                       "FROM totals JOIN accounts ON id = account WHERE mode = ?",
                       {mode, limit}, tiebreak);
}

QJsonArray AccountStore::leaderboard(const QString& mode, int limit, Tiebreak tiebreak, const Period& period) {
    const QString within = period.eventToken ? "event_token = ? AND event_token <> ''" : "ended_at >= ?";
    return rankLeaders(
        "SELECT name, COUNT(*) AS matches, SUM(won) AS wins, SUM(points) AS points, MAX(points) AS best, "
        "COUNT(NULLIF(finish_ticks, 0)) AS finishes, COALESCE(MIN(NULLIF(finish_ticks, 0)), 0) AS best_ticks "
        "FROM results JOIN placings ON result = id "
        "WHERE mode = ? AND cheats = 0 AND person = 1 AND name <> '' AND " +
            within + " GROUP BY name",
        {mode, period.eventToken ? QVariant(*period.eventToken) : QVariant(period.since), limit}, tiebreak);
}

QJsonArray AccountStore::rankLeaders(const QString& totalsSql, const QVariantList& valuesAndLimit, Tiebreak tiebreak) {
    const QString order = tiebreak == Tiebreak::Times ? "finishes DESC, best_ticks" : "points DESC";
    return queryAsJson(m_database,
                       "SELECT RANK() OVER (ORDER BY wins DESC, " + order + ") AS place, leaders.* FROM (" + totalsSql +
                           ") AS leaders ORDER BY place, name LIMIT ?",
                       valuesAndLimit);
}

} // namespace fuseyard
