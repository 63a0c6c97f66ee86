#pragma once

#include "gamecore/base/diagnostic.h"

namespace fuseyard {

/// A point in time, as seconds since the start of 1970 in UTC.
using UnixTime = qint64;

/// Returns the time as ISO 8601, in UTC.
QString isoTimeText(UnixTime time);

/// Parses text such as "90s", "30m", "12h", "7d" or "2w" into seconds. "forever" gives 0.
Result<qint64> parseDuration(const QString& text);

} // namespace fuseyard
