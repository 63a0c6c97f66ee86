#include "hostpanel/accounts/history_tables.h"

#include "hostpanel/accounts/map_tables.h"

namespace fuseyard {
namespace {

/// Counts one match in an account's profile.
void addToTotals(Database& database, const QString& mode, const PlayerResult& player) {
    database.run("INSERT INTO totals VALUES (?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT (account, mode) DO UPDATE SET "
                 "matches = totals.matches + 1, wins = totals.wins + excluded.wins, "
                 "points = totals.points + excluded.points, "
                 "best = CASE WHEN excluded.best > totals.best THEN excluded.best ELSE totals.best END, "
                 "finishes = totals.finishes + excluded.finishes, "
                 "best_ticks = CASE WHEN totals.best_ticks = 0 OR excluded.best_ticks BETWEEN 1 AND totals.best_ticks "
                 "THEN excluded.best_ticks ELSE totals.best_ticks END",
                 {player.account, mode, int{player.won}, player.points, player.points, int{player.finishTicks != 0},
                  player.finishTicks});
}

void insertPayload(Database& database, const HistoryEntry& entry, const AuditEntry& audit) {
    database.run("INSERT INTO audit (token, done_at, who, address, command, detail) VALUES (?, ?, ?, ?, ?, ?) "
                 "ON CONFLICT DO NOTHING",
                 {entry.token, entry.at, audit.who, audit.address, audit.command, audit.detail});
}

void insertPayload(Database& database, const HistoryEntry& entry, const MatchResult& result) {
    const QVariant id = database.valueOf(
        "INSERT INTO results (token, ended_at, map, title, mode, seconds, outcome, cheats, ranked_by, event, "
        "event_token) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
        {entry.token, entry.at, result.map, result.title, result.mode, result.seconds, result.outcome,
         int{result.cheats}, rankedByName(result.byTime), result.event, result.eventToken});
    const bool alreadyStored = !id.isValid();
    if (alreadyStored)
        return;
    int line = 0;
    for (const PlayerResult& player : result.players) {
        const QVariant account = database.valueOf("SELECT id FROM accounts WHERE id = ?", {player.account});
        // The account may have been deleted while the result waited, and then its name must not be stored.
        const bool deleted = player.account != 0 && !account.isValid();
        database.run("INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {id, line, player.place, deleted ? QString() : player.name, account, player.points,
                      player.finishTicks, int{player.left}, int{!player.isBot}, int{player.won}, player.team,
                      player.kills, player.deaths});
        ++line;
        if (account.isValid() && !result.cheats)
            addToTotals(database, result.mode, player);
        if (!deleted && !player.ghost.isEmpty())
            MapTables(database).offerRecord(result.course, player, account, entry.at);
    }
    MapTables(database).countPlays(result);
}

void insertPayload(Database& database, const HistoryEntry&, const CareerUpdate& update) {
    if (!database.valueOf("SELECT id FROM accounts WHERE id = ?", {update.account}).isValid())
        return;
    // The best score is also taken from here, so that it counts even if the player leaves the match.
    const int best = update.career.contains("best") ? update.career.at("best") : 0;
    database.run("INSERT INTO totals VALUES (?, ?, 0, 0, 0, ?, 0, 0) ON CONFLICT (account, mode) DO UPDATE SET "
                 "best = excluded.best WHERE excluded.best > totals.best",
                 {update.account, update.mode, best});
    for (const auto& [name, amount] : update.career)
        database.run("INSERT INTO progress VALUES (?, ?, ?, ?) ON CONFLICT (account, mode, name) DO UPDATE SET "
                     "amount = excluded.amount WHERE excluded.amount > progress.amount",
                     {update.account, update.mode, name, amount});
}

} // namespace

void insertHistory(Database& database, const HistoryEntry& entry) {
    std::visit([&](const auto& payload) { insertPayload(database, entry, payload); }, entry.what);
}

} // namespace fuseyard
