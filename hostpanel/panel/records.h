#pragma once

#include "gamecore/protocol/messages.h"

#include <QVariantMap>

/// Maps and matches as QML shows them, in the host panel and on the join screen alike.
namespace fuseyard {

/// "m:ss".
QString clockText(int seconds);

QString portraitUrl(const QString& game, const QString& character);
/// The id of a map's record, and of its thumbnail, is its hash in hexadecimal.
QVariantMap mapRecord(const protocol::OfferedMap& map);
QVariantMap matchRecord(const protocol::MatchSummary& match);

} // namespace fuseyard
