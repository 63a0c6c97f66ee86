#pragma once

#include "gamecore/rules/standings.h"
#include "gamecore/world/world.h"

/// How times and scores are written. The HUD, the host panel and the leaderboards all use these functions, and so
/// agree.
namespace fuseyard {

/// Formats minutes and seconds, such as "1:05".
QString clockText(int seconds);
/// Formats a race time with hundredths of a second, such as "0:31.71".
QString finishTimeText(Tick ticks);
/// Returns a player's time, progress or points, whichever decides their place, or says that they left or did not
/// finish.
QString scoreText(const Standing& row, bool byTime, bool matchIsOver);

} // namespace fuseyard
