#pragma once

#include "gamecore/world/input.h"
#include "hostpanel/accounts/account_snapshot.h"

#include <QJsonObject>

#include <map>
#include <variant>

/// What happened on a server, and must not be lost.
namespace fuseyard {

struct PlayerResult {
    int place = 0;
    QString name;
    AccountId account = 0;
    int points = 0;
    int finishTicks = 0; ///< 0 for one who reached no goal.
    bool won = false;
    bool left = false; ///< Before the end of the match.
};

/// What decided the places of a match, as the database and the commands name it.
inline QString rankedByName(bool byTime) {
    return byTime ? "time" : "points";
}

struct MatchResult {
    QString map;
    QString title;
    QString mode;
    int seconds = 0;
    QString outcome;     ///< "won", "lost", "finished", or "stopped" by the host.
    bool cheats = false; ///< Then it counts towards no profile.
    std::vector<PlayerResult> placings = {};
    bool byTime = false; ///< As in a race, where points count for nothing.
};

struct AuditEntry {
    QString who;
    QString address;
    QString command;
    QString detail;
};

/// How far an account has come in a mode.
struct Advance {
    AccountId account = 0;
    QString mode;
    Career career;
};

struct HistoryEntry {
    using What = std::variant<MatchResult, AuditEntry, Advance>;

    /// With a new token.
    static HistoryEntry of(What what, Moment at);
    static Result<HistoryEntry> fromJson(const QByteArray& bytes);
    QByteArray toJson() const;

    /// Unique, so an entry that is stored twice counts once. Tokens sort in the order of their making.
    QString token;
    Moment at = 0;
    What what;
};

} // namespace fuseyard
