#pragma once

#include <QJsonArray>

namespace fuseyard {

/// Returns the key of the list in a command's answer, or an empty text if it has no list of records.
QString listKeyOf(const QString& command);

/// Writes the list that has that key as CSV, with a header even if it is empty. Every cell is a plain value. Results
/// get a row for each player, and other lists inside a row are joined by semicolons.
///
/// A text that a spreadsheet would run as a formula gets an apostrophe in front.
QByteArray toCsv(const QString& listKey, const QJsonArray& rows);

} // namespace fuseyard
