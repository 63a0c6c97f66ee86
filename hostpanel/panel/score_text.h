#pragma once

#include "gamecore/rules/standings.h"
#include "gamecore/world/world.h"

/// How times and scores are written. The HUD, the host panel and the leaderboards all use these, and so agree.
namespace fuseyard {

/// Such as "0:31.71".
QString finishTimeText(Tick ticks);
/// A player's time, progress or points, whichever decides the place; or that they left, or did not finish.
QString scoreText(const Standing& row, bool byTime, bool matchIsOver);

} // namespace fuseyard
