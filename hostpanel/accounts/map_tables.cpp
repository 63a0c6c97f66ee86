#include "hostpanel/accounts/map_tables.h"

#include "hostpanel/accounts/json_rows.h"

namespace fuseyard {
namespace {

/// In a race that means reaching the goal. Otherwise it means staying until the game was won or had run its course.
bool hasPlayedThrough(const MatchResult& result, const PlayerResult& player) {
    if (result.byTime)
        return player.finishTicks != 0;
    return !player.left && (result.outcome == "won" || result.outcome == "finished");
}

} // namespace

void MapTables::offerRecord(const QString& course, const PlayerResult& player, const QVariant& account, UnixTime at) {
    m_database.run(
        "INSERT INTO records VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (course, name) DO UPDATE SET "
        "account = excluded.account, ticks = excluded.ticks, set_at = excluded.set_at, "
        "ghost = excluded.ghost WHERE excluded.ticks < records.ticks",
        {course, player.name, account, player.finishTicks, at, QString::fromLatin1(player.ghost.toBase64())});
    m_database.run("DELETE FROM records WHERE course = ? AND name NOT IN "
                   "(SELECT name FROM records WHERE course = ? ORDER BY ticks, set_at LIMIT ?)",
                   {course, course, mostRecordsPerCourse});
}

void MapTables::countPlays(const MatchResult& result) {
    if (result.cheats || result.version.isEmpty())
        return;
    int plays = 0;
    int finishes = 0;
    for (const PlayerResult& player : result.players) {
        plays += int{!player.isBot};
        finishes += int{!player.isBot && hasPlayedThrough(result, player)};
    }
    m_database.run("INSERT INTO plays VALUES (?, ?, ?, ?) ON CONFLICT (map, version) DO UPDATE SET "
                   "plays = plays.plays + excluded.plays, finishes = plays.finishes + excluded.finishes",
                   {result.map, result.version, plays, finishes});
    for (const DeathCount& count : result.deaths)
        m_database.run("INSERT INTO deaths VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (map, version, level, x, y) "
                       "DO UPDATE SET deaths = deaths.deaths + excluded.deaths",
                       {result.map, result.version, count.level, count.cell.x, count.cell.y, count.deaths});
}

void MapTables::setLiked(const QString& map, const Account& fan, bool liked) {
    m_database.transaction([&] {
        m_database.run("DELETE FROM likes WHERE map = ? AND name = ?", {map, fan.name});
        if (liked)
            m_database.run("INSERT INTO likes VALUES (?, ?, ?)",
                           {map, fan.name, fan.id != 0 ? QVariant(fan.id) : QVariant()});
    });
}

void MapTables::forget(const QString& map) {
    m_database.transaction([&] {
        for (const QString table : {"plays", "deaths", "likes"})
            m_database.run("DELETE FROM " + table + " WHERE map = ?", {map});
    });
}

QByteArray MapTables::ghost(const QString& course, const QString& name) {
    const QVariant text = m_database.valueOf("SELECT ghost FROM records WHERE course = ? AND name = ?", {course, name});
    return QByteArray::fromBase64(text.toString().toLatin1());
}

QJsonArray MapTables::records(const QString& course, int limit) {
    return queryAsJson(m_database,
                       "SELECT RANK() OVER (ORDER BY ticks) AS place, name, ticks, set_at FROM records "
                       "WHERE course = ? ORDER BY ticks, set_at, name LIMIT ?",
                       {course, limit});
}

QJsonObject MapTables::statistics(const QString& map, const QString& version, const QString& asker, int mostCells) {
    const auto count = [this](const QString& sql, const QVariantList& values) {
        return m_database.valueOf(sql, values).toLongLong();
    };
    return {{"map", map},
            {"plays", count("SELECT plays FROM plays WHERE map = ? AND version = ?", {map, version})},
            {"finishes", count("SELECT finishes FROM plays WHERE map = ? AND version = ?", {map, version})},
            {"all_plays", count("SELECT SUM(plays) FROM plays WHERE map = ?", {map})},
            {"likes", count("SELECT COUNT(*) FROM likes WHERE map = ?", {map})},
            {"liked", count("SELECT COUNT(*) FROM likes WHERE map = ? AND name = ?", {map, asker}) > 0},
            {"deaths", queryAsJson(m_database,
                                   "SELECT level, x, y, deaths FROM deaths WHERE map = ? AND version = ? "
                                   "ORDER BY 4 DESC, 1, 2, 3 LIMIT ?",
                                   {map, version, mostCells})}};
}

QJsonArray MapTables::popularMaps() {
    return queryAsJson(
        m_database,
        "SELECT map AS name, SUM(liked) AS likes, SUM(played) AS plays FROM "
        "(SELECT map, 0 AS liked, plays AS played FROM plays UNION ALL SELECT map, 1, 0 FROM likes) AS counts "
        "GROUP BY map ORDER BY 2 DESC, 3 DESC, 1");
}

} // namespace fuseyard
