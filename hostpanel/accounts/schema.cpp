#include "hostpanel/accounts/schema.h"

namespace fuseyard {

std::vector<QStringList> schemaMigrations() {
    const auto table = [](const QString& name, const QStringList& columns) {
        return "CREATE TABLE " + name + " (" + columns.join(", ") + ')';
    };
    const QString ofAccount = "account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE";
    // A column whose name ends in _at holds Unix time.
    const QStringList first{
        // The one row of "roll" holds the revision of the AccountSnapshot. It rises with every change to an account
        // or a ban, so that each server on the database can tell when to read them again.
        table("roll", {"revision BIGINT NOT NULL"}),
        "INSERT INTO roll VALUES (0)",
        // "looks" is the confusable skeleton of the name.
        table("accounts", {"id {id}", "name TEXT NOT NULL UNIQUE", "looks TEXT NOT NULL UNIQUE", "role TEXT NOT NULL",
                           "password_hash TEXT NOT NULL", "made_at BIGINT NOT NULL"}),
        table("totals", {ofAccount, "mode TEXT NOT NULL", "matches BIGINT NOT NULL", "wins BIGINT NOT NULL",
                         "points BIGINT NOT NULL", "best BIGINT NOT NULL", "PRIMARY KEY (account, mode)"}),
        "CREATE INDEX leaderboard ON totals (mode, wins, points)",
        // Whatever a mode lets a player keep, such as a level, experience and skills.
        table("progress", {ofAccount, "mode TEXT NOT NULL", "name TEXT NOT NULL", "amount BIGINT NOT NULL",
                           "PRIMARY KEY (account, mode, name)"}),
        table("bans",
              {"id {id}", "kind TEXT NOT NULL", "target TEXT NOT NULL", "reason TEXT NOT NULL", "made_by TEXT NOT NULL",
               "made_at BIGINT NOT NULL", "ends_at BIGINT NOT NULL", "UNIQUE (kind, target)"}),
        table("results", {"id {id}", "token TEXT NOT NULL UNIQUE", "ended_at BIGINT NOT NULL", "map TEXT NOT NULL",
                          "title TEXT NOT NULL", "mode TEXT NOT NULL", "seconds BIGINT NOT NULL",
                          "outcome TEXT NOT NULL", "cheats INTEGER NOT NULL"}),
        // A row for each player of a result. "line" keeps them in their order.
        table("placings",
              {"result BIGINT NOT NULL REFERENCES results ON DELETE CASCADE", "line INTEGER NOT NULL",
               "place INTEGER NOT NULL", "name TEXT NOT NULL", "account BIGINT REFERENCES accounts ON DELETE SET NULL",
               "points BIGINT NOT NULL", "finish_ticks BIGINT NOT NULL", "PRIMARY KEY (result, line)"}),
        "CREATE INDEX placings_by_account ON placings (account)",
        table("audit", {"id {id}", "token TEXT NOT NULL UNIQUE", "done_at BIGINT NOT NULL", "who TEXT NOT NULL",
                        "address TEXT NOT NULL", "command TEXT NOT NULL", "detail TEXT NOT NULL"}),
    };
    const QString finishesOfTotal = "FROM placings JOIN results ON results.id = placings.result "
                                    "WHERE placings.account = totals.account AND results.mode = totals.mode "
                                    "AND results.cheats = 0 AND placings.finish_ticks > 0";
    const QStringList timesAndLeavers{
        "ALTER TABLE results ADD ranked_by TEXT NOT NULL DEFAULT 'points'",
        "ALTER TABLE placings ADD left_early INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE totals ADD finishes BIGINT NOT NULL DEFAULT 0",
        // It is 0 until the first finish.
        "ALTER TABLE totals ADD best_ticks BIGINT NOT NULL DEFAULT 0",
        "UPDATE totals SET finishes = (SELECT COUNT(*) " + finishesOfTotal +
            "), best_ticks = (SELECT COALESCE(MIN(placings.finish_ticks), 0) " + finishesOfTotal + ')',
    };
    const QString ofAccountOrGuest = "account BIGINT REFERENCES accounts ON DELETE CASCADE";
    const QStringList gameNights{
        // It is 0 for a match that belongs to no event.
        "ALTER TABLE results ADD event BIGINT NOT NULL DEFAULT 0",
        // Each server counts its own events, so only this tells the events of servers on one database apart.
        "ALTER TABLE results ADD event_token TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX results_by_time ON results (ended_at)",
        "CREATE INDEX results_by_event ON results (event_token)",
        // It tells guests from bots, neither of which has an account.
        "ALTER TABLE placings ADD person INTEGER NOT NULL DEFAULT 0",
        "UPDATE placings SET person = 1 WHERE account IS NOT NULL",
        "ALTER TABLE placings ADD won INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE placings ADD team TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE placings ADD kills BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE placings ADD deaths BIGINT NOT NULL DEFAULT 0",
        table("logins", {"id {id}", ofAccount, "token_hash TEXT NOT NULL UNIQUE", "made_at BIGINT NOT NULL"}),
        // Each person's best time on a course. "ghost" holds a ghost's file in Base64.
        table("records", {"course TEXT NOT NULL", "name TEXT NOT NULL", ofAccountOrGuest, "ticks BIGINT NOT NULL",
                          "set_at BIGINT NOT NULL", "ghost TEXT NOT NULL", "PRIMARY KEY (course, name)"}),
        // In these two, "version" is the hash of the map's file.
        table("plays", {"map TEXT NOT NULL", "version TEXT NOT NULL", "plays BIGINT NOT NULL",
                        "finishes BIGINT NOT NULL", "PRIMARY KEY (map, version)"}),
        table("deaths", {"map TEXT NOT NULL", "version TEXT NOT NULL", "level INTEGER NOT NULL", "x INTEGER NOT NULL",
                         "y INTEGER NOT NULL", "deaths BIGINT NOT NULL", "PRIMARY KEY (map, version, level, x, y)"}),
        table("likes", {"map TEXT NOT NULL", "name TEXT NOT NULL", ofAccountOrGuest, "PRIMARY KEY (map, name)"}),
        // The RevisionLog. Each row names an account or a ban, and has 0 for the other.
        table("revisions", {"revision BIGINT NOT NULL", "account BIGINT NOT NULL", "ban BIGINT NOT NULL"}),
        "CREATE INDEX revisions_in_order ON revisions (revision)",
        // With these, a change to one account or ban searches no whole table.
        "CREATE INDEX bans_by_end ON bans (ends_at)",
        "CREATE INDEX logins_by_account ON logins (account)",
        "CREATE INDEX logins_by_time ON logins (made_at)",
        "CREATE INDEX records_by_account ON records (account)",
        "CREATE INDEX records_by_name ON records (name)",
        "CREATE INDEX likes_by_account ON likes (account)",
        "CREATE INDEX likes_by_name ON likes (name)",
    };
    return {first, timesAndLeavers, gameNights};
}

} // namespace fuseyard
