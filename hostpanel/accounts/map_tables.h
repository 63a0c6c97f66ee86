#pragma once

#include "hostpanel/accounts/database.h"
#include "hostpanel/accounts/history.h"

#include <QJsonArray>

namespace fuseyard {

/// What a server has learnt about its maps: the best times, how often they were played, where people died, and who
/// likes them. Every function blocks, and may throw DatabaseError.
class MapTables {
public:
    static constexpr int mostRecordsPerCourse = 1000;

    explicit MapTables(Database& database) : m_database(database) {}

    // These two are part of storing a result, and must be called in its transaction.

    /// Keeps the player's time and ghost, unless they have a better one. `account` is invalid for a guest.
    void offerRecord(const QString& course, const PlayerResult& player, const QVariant& account, UnixTime at);
    /// Counts the people who played, finished and died. A match with cheats is left out.
    void countPlays(const MatchResult& result);

    void setLiked(const QString& map, const Account& fan, bool liked);
    /// Deletes the plays and the likes, so that another map of that name begins with none.
    void forget(const QString& map);

    /// Returns the file of someone's best run, which is empty if there is none.
    QByteArray ghost(const QString& course, const QString& name);

    // These return the JSON that docs/administration.md describes for `records`, `map-stats` and `popular-maps`.
    QJsonArray records(const QString& course, int limit);
    QJsonObject statistics(const QString& map, const QString& version, const QString& asker, int mostCells);
    QJsonArray popularMaps();

private:
    Database& m_database;
};

} // namespace fuseyard
