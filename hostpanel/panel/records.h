#pragma once

#include "gamecore/protocol/messages.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVariantMap>

/// Converts what a server sends into the records that QML shows, for the host panel and the join screens.
namespace fuseyard {

/// These two convert the messages that players receive. A map's id is its hash in hexadecimal.
QVariantMap mapRecord(const protocol::OfferedMap& map);
QVariantMap matchRecord(const protocol::MatchSummary& match);
/// Returns the rows of a match's final ranking, as {place, name, score}.
QVariantList rankingRecords(const protocol::MatchSummary& match, const protocol::Finish& finish);
/// It has the same keys as the answer to the command `event`, as far as a player's screens need them.
QVariantMap tournamentRecord(const protocol::TournamentUpdate& update, const QString& ownName);

/// Returns the players of an entry of `status`, with the leader first.
QVariantList livePlayerRecords(const QJsonObject& match);
/// These two convert entries of the answers to the commands `status` and `maps`.
QVariantMap liveMatchRecord(const QJsonObject& match);
QVariantMap libraryRecord(const QJsonObject& map);
/// Returns {id, title, modeLabel} for one of the "generators" in the answer to `maps`.
QVariantMap generatorRecord(const QJsonObject& generator);
/// Converts a row of any other list. It adds an id, and a `KEY_text` for each value that needs formatting for people.
QVariantMap rowRecord(const QJsonObject& row);
/// Returns a list for each measure, with one number for each of the last seconds, the oldest first.
QVariantMap graphSeries(const QJsonArray& seconds);

} // namespace fuseyard
