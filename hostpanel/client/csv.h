#pragma once

#include <QJsonArray>

namespace fuseyard {

/// Returns a list of objects as CSV (RFC 4180), with a column for each key of the first object. Nested values are
/// written as JSON. Text that a spreadsheet would run as a formula gets an apostrophe in front.
QByteArray toCsv(const QJsonArray& rows);

} // namespace fuseyard
