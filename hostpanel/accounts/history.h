#pragma once

#include "gamecore/world/input.h"
#include "hostpanel/accounts/account_snapshot.h"

#include <QJsonObject>

#include <map>
#include <variant>

/// History is what has happened on a server and must not be lost: results, audited commands, and progress in careers.
namespace fuseyard {

/// How one player did in a match.
struct PlayerResult {
    int place = 0;
    QString name;
    AccountId account = 0;
    int points = 0;
    int finishTicks = 0; ///< The time to the goal, or 0 if the player reached none.
    bool won = false;
    bool left = false; ///< Whether the player left before the end of the match.
    bool isBot = false;
    QString team = {}; ///< "red" or "blue" in a match of teams.
    int kills = 0;
    int deaths = 0;
    QByteArray ghost = {}; ///< The file of a run that counts for the records.
};

/// How often people died in one cell of a map.
struct DeathCount {
    int level = 0;
    Cell cell;
    int deaths = 0;
};

/// Returns what decided the places of a match, as the database and the commands name it.
inline QString rankedByName(bool byTime) {
    return byTime ? "time" : "points";
}

/// How a match has ended.
struct MatchResult {
    QString map;
    QString title;
    QString mode;
    int seconds = 0;
    QString outcome;     ///< "won", "lost", "finished", or "stopped" by the host.
    bool cheats = false; ///< A match with cheats counts towards no profile.
    std::vector<PlayerResult> players = {};
    bool byTime = false;     ///< Whether times decided the places, as in a race, instead of points.
    int event = 0;           ///< The number of the event that the match belongs to, or 0.
    QString eventToken = {}; ///< It tells that event from those of other servers, which may have the same number.
    QString version = {};    ///< The hash of the map's file, in hexadecimal.
    QString course = {};     ///< The course whose records the ghosts count for.
    std::vector<DeathCount> deaths = {};
};

/// A line of the audit log: who ran which command, and from where.
struct AuditEntry {
    QString who;
    QString address;
    QString command;
    QString detail;
};

/// How far an account has come in a mode. It is merged into what is stored, so no amount ever falls.
struct CareerUpdate {
    AccountId account = 0;
    QString mode;
    Career career;
};

/// One piece of history, as the journal and the database store it.
struct HistoryEntry {
    using Payload = std::variant<MatchResult, AuditEntry, CareerUpdate>;

    /// Makes an entry with a new token.
    static HistoryEntry of(Payload what, UnixTime at);
    static Result<HistoryEntry> fromJson(const QByteArray& bytes);
    QByteArray toJson() const;

    /// It is unique, so an entry that is stored twice counts once. Tokens sort in the order in which they were made.
    QString token;
    UnixTime at = 0;
    Payload what;
};

} // namespace fuseyard
