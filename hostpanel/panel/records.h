#pragma once

#include "gamecore/protocol/messages.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVariantMap>

/// Maps and matches as QML shows them, in the host panel and on the join screen alike.
namespace fuseyard {

/// "m:ss".
QString clockText(int seconds);

QString portraitUrl(const QString& game, const QString& character);
/// The id of a map's record, and of its thumbnail, is its hash in hexadecimal.
QVariantMap mapRecord(const protocol::OfferedMap& map);
QVariantMap matchRecord(const protocol::MatchSummary& match);

/// These are made of the answers of a server's commands.
QVariantMap liveMatchRecord(const QJsonObject& match);
QVariantMap libraryRecord(const QJsonObject& map);
/// Any row of a list, with an id, and with `KEY_text` for what people read otherwise than programs.
QVariantMap rowRecord(const QJsonObject& row);
/// For each measure, a number for each of the last seconds, the oldest first.
QVariantMap graphSeries(const QJsonArray& seconds);

} // namespace fuseyard
