#pragma once

#include <QJsonArray>

namespace fuseyard {

/// A list of objects as RFC 4180, with a column for each key, and what is nested as JSON. Text that a spreadsheet
/// would run as a formula gets an apostrophe in front.
QByteArray toCsv(const QJsonArray& rows);

} // namespace fuseyard
