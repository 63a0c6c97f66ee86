#include "hostpanel/accounts/store.h"

#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/schema.h"

#include <QDir>
#include <QRegularExpression>

namespace fuseyard {
namespace {

QString likePattern(QString search) {
    static const QRegularExpression special("([!%_])");
    return '%' + search.replace(special, "!\\1") + '%';
}

QString holdsSearch(const QString& text) {
    return "LOWER(" + text + ") LIKE LOWER(?) ESCAPE '!'";
}

} // namespace

Store::Store(const QString& dataFolder, const QString& url, const SqlConnection::GiveUp& giveUp)
    : m_database(url.isEmpty() ? QDir(dataFolder).absoluteFilePath(databaseName) : url, giveUp) {
    m_database.migrate(schemaSteps());
}

bool Store::takeOver(Store& source) {
    bool empty = false;
    const auto copy = [&] {
        empty = std::ranges::all_of(tablesOfData, [this](const QString& name) {
            return m_database.run("SELECT 1 FROM " + name + " LIMIT 1").empty();
        });
        if (empty)
            source.m_database.transaction([&] {
                for (const char* name : tablesOfData)
                    m_database.takeTable(name, source.m_database);
            });
    };
    revise(copy, Database::Length::Long);
    return empty;
}

AccountSnapshotPtr Store::roll() {
    // Read first: should the rest be newer, it is only read once more.
    const qint64 revision = m_database.valueOf("SELECT revision FROM roll").toLongLong();
    if (revision == m_roll->revision())
        return m_roll;
    std::vector<Account> accounts;
    for (const QSqlRecord& row :
         m_database.run("SELECT id, name, role, password_hash, made_at FROM accounts ORDER BY id"))
        accounts.push_back({row.value(0).toLongLong(), row.value(1).toString(),
                            parseRole(row.value(2).toString()).value_or(Role::Player), row.value(3).toString(),
                            row.value(4).toLongLong()});
    std::vector<Ban> bans;
    for (const QSqlRecord& row :
         m_database.run("SELECT id, kind, target, reason, made_by, made_at, ends_at FROM bans ORDER BY id DESC"))
        bans.push_back({row.value(0).toLongLong(), row.value(1) == banKindNames[Ban::Chat] ? Ban::Chat : Ban::Entry,
                        row.value(2).toString(), row.value(3).toString(), row.value(4).toString(),
                        row.value(5).toLongLong(), row.value(6).toLongLong()});
    m_roll = std::make_shared<const AccountSnapshot>(revision, std::move(accounts), std::move(bans));
    return m_roll;
}

void Store::revise(const std::function<void()>& work, Database::Length length) {
    const auto revised = [&] {
        work();
        m_database.run("UPDATE roll SET revision = revision + 1");
    };
    m_database.transaction(revised, length);
}

bool Store::addAccount(const Account& account) {
    bool added = false;
    revise([&] {
        added = !m_database
                     .run("INSERT INTO accounts (name, looks, role, password_hash, made_at) VALUES (?, ?, ?, ?, ?) "
                          "ON CONFLICT DO NOTHING RETURNING id",
                          {account.name, confusableSkeleton(account.name), nameOf(account.role), account.passwordHash,
                           account.madeAt})
                     .empty();
    });
    return added;
}

void Store::setPasswordHash(AccountId account, const QString& hash) {
    revise([&] { m_database.run("UPDATE accounts SET password_hash = ? WHERE id = ?", {hash, account}); });
}

void Store::setRole(AccountId account, Role role) {
    revise([&] { m_database.run("UPDATE accounts SET role = ? WHERE id = ?", {nameOf(role), account}); });
}

void Store::removeAccount(AccountId account) {
    revise([&] {
        m_database.run("UPDATE placings SET name = '' WHERE account = ?", {account});
        m_database.run("DELETE FROM accounts WHERE id = ?", {account});
    });
}

void Store::addBan(const Ban& ban) {
    const QString kind = banKindNames[ban.kind];
    revise([&] {
        m_database.run("DELETE FROM bans WHERE (kind = ? AND target = ?) OR ends_at BETWEEN 1 AND ?",
                       {kind, ban.target, ban.madeAt});
        m_database.run("INSERT INTO bans (kind, target, reason, made_by, made_at, ends_at) VALUES (?, ?, ?, ?, ?, ?)",
                       {kind, ban.target, ban.reason, ban.by, ban.madeAt, ban.endsAt});
    });
}

void Store::removeBan(qint64 id) {
    revise([&] { m_database.run("DELETE FROM bans WHERE id = ?", {id}); });
}

void Store::add(const HistoryEntry& entry) {
    m_database.transaction([&] { std::visit([&](const auto& what) { add(entry, what); }, entry.what); });
}

void Store::add(const HistoryEntry& entry, const AuditEntry& deed) {
    m_database.run("INSERT INTO audit (token, done_at, who, address, command, detail) VALUES (?, ?, ?, ?, ?, ?) "
                   "ON CONFLICT DO NOTHING",
                   {entry.token, entry.at, deed.who, deed.address, deed.command, deed.detail});
}

void Store::add(const HistoryEntry& entry, const MatchResult& result) {
    const QVariant id = m_database.valueOf(
        "INSERT INTO results (token, ended_at, map, title, mode, seconds, outcome, cheats, ranked_by) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
        {entry.token, entry.at, result.map, result.title, result.mode, result.seconds, result.outcome,
         int{result.cheats}, rankedByName(result.byTime)});
    if (!id.isValid())
        return;
    int line = 0;
    for (const PlayerResult& placing : result.placings) {
        const QVariant account = m_database.valueOf("SELECT id FROM accounts WHERE id = ?", {placing.account});
        const bool deleted = placing.account != 0 && !account.isValid();
        m_database.run("INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                       {id, line++, placing.place, deleted ? QString() : placing.name, account, placing.points,
                        placing.finishTicks, int{placing.left}});
        if (account.isValid() && !result.cheats)
            credit(result.mode, placing);
    }
}

void Store::credit(const QString& mode, const PlayerResult& placing) {
    m_database.run(
        "INSERT INTO totals VALUES (?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT (account, mode) DO UPDATE SET "
        "matches = totals.matches + 1, wins = totals.wins + excluded.wins, "
        "points = totals.points + excluded.points, "
        "best = CASE WHEN excluded.best > totals.best THEN excluded.best ELSE totals.best END, "
        "finishes = totals.finishes + excluded.finishes, "
        "best_ticks = CASE WHEN totals.best_ticks = 0 OR excluded.best_ticks BETWEEN 1 AND totals.best_ticks "
        "THEN excluded.best_ticks ELSE totals.best_ticks END",
        {placing.account, mode, int{placing.won}, placing.points, placing.points, int{placing.finishTicks != 0},
         placing.finishTicks});
}

void Store::add(const HistoryEntry&, const Advance& advance) {
    if (!m_database.valueOf("SELECT id FROM accounts WHERE id = ?", {advance.account}).isValid())
        return;
    // A best score counts also from a match that its player left.
    m_database.run("INSERT INTO totals VALUES (?, ?, 0, 0, 0, ?, 0, 0) ON CONFLICT (account, mode) DO UPDATE SET "
                   "best = excluded.best WHERE excluded.best > totals.best",
                   {advance.account, advance.mode, advance.career.contains("best") ? advance.career.at("best") : 0});
    for (const auto& [name, amount] : advance.career)
        m_database.run("INSERT INTO progress VALUES (?, ?, ?, ?) ON CONFLICT (account, mode, name) DO UPDATE SET "
                       "amount = excluded.amount WHERE excluded.amount > progress.amount",
                       {advance.account, advance.mode, name, amount});
}

QJsonArray Store::table(const QString& sql, const QVariantList& values) {
    QJsonArray rows;
    for (const QSqlRecord& record : m_database.run(sql, values)) {
        QJsonObject row;
        for (int column = 0; column < record.count(); ++column)
            row[record.fieldName(column)] = record.fieldName(column).endsWith("_at")
                                                ? momentText(record.value(column).toLongLong())
                                                : QJsonValue::fromVariant(record.value(column));
        rows << row;
    }
    return rows;
}

QJsonArray Store::accounts(const Page& page) {
    return table(
        "SELECT id, name, role, made_at, (SELECT COALESCE(SUM(matches), 0) FROM totals WHERE account = id) AS matches "
        "FROM accounts WHERE id < ? AND " +
            holdsSearch("name || ' ' || role") + " ORDER BY id DESC LIMIT ?",
        {page.before, likePattern(page.search), page.limit});
}

QJsonArray Store::results(const Page& page) {
    const QString pattern = likePattern(page.search);
    QJsonArray results;
    for (const QJsonValue row :
         table("SELECT id, token, ended_at, map, title, mode, seconds, outcome, cheats, ranked_by FROM results WHERE "
               "id < ? AND (" +
                   holdsSearch("title || ' ' || mode") + " OR EXISTS (SELECT 1 FROM placings WHERE result = id AND " +
                   holdsSearch("name") + ")) ORDER BY id DESC LIMIT ?",
               {page.before, pattern, pattern, page.limit})) {
        QJsonObject result = row.toObject();
        result["cheats"] = row["cheats"] != 0;
        QJsonArray players;
        for (const QJsonValue placing :
             table("SELECT place, name, points, finish_ticks, left_early FROM placings WHERE result = ? ORDER BY line",
                   {row["id"].toInteger()})) {
            QJsonObject player = placing.toObject();
            player["left"] = player.take("left_early") != 0;
            players << player;
        }
        result["players"] = players;
        results << result;
    }
    return results;
}

QJsonArray Store::audit(const Page& page) {
    return table("SELECT id, done_at, who, address, command, detail FROM audit WHERE id < ? AND " +
                     holdsSearch("who || ' ' || command || ' ' || detail") + " ORDER BY id DESC LIMIT ?",
                 {page.before, likePattern(page.search), page.limit});
}

QJsonArray Store::profile(AccountId account) {
    QJsonArray modes;
    for (const QJsonValue row : table("SELECT mode, matches, wins, points, best, finishes, best_ticks FROM totals "
                                      "WHERE account = ? ORDER BY mode",
                                      {account})) {
        QJsonObject progress;
        for (const QSqlRecord& kept : m_database.run("SELECT name, amount FROM progress WHERE account = ? AND mode = ?",
                                                     {account, row["mode"].toString()}))
            progress[kept.value(0).toString()] = kept.value(1).toLongLong();
        QJsonObject mode = row.toObject();
        mode["progress"] = progress;
        modes << mode;
    }
    return modes;
}

QJsonArray Store::leaderboard(const QString& mode, int limit, Tiebreak tiebreak) {
    const QString order = tiebreak == Tiebreak::Times ? "finishes DESC, best_ticks" : "points DESC";
    return table("SELECT RANK() OVER (ORDER BY wins DESC, " + order +
                     ") AS place, name, matches, wins, points, best, finishes, best_ticks "
                     "FROM totals JOIN accounts ON id = account WHERE mode = ? ORDER BY place, name LIMIT ?",
                 {mode, limit});
}

} // namespace fuseyard
