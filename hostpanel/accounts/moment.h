#pragma once

#include "gamecore/base/diagnostic.h"

namespace fuseyard {

/// Seconds since 1970, in UTC.
using Moment = qint64;

/// ISO 8601, in UTC.
QString momentText(Moment moment);

/// "90s", "30m", "12h", "7d" or "2w", in seconds; "forever" is 0.
Result<qint64> parseDuration(const QString& text);

} // namespace fuseyard
