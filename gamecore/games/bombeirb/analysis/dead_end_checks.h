#pragma once

#include "gamecore/games/bombeirb/analysis/checked_map.h"

namespace fuseyard::bombeirb {

/// Reports the doors and boxes with which a player can make a campaign impossible to win. Call it only for a campaign
/// that can be won.
///
/// Quick searches name suspects: `findFatalDoors` among the doors, and `findPlugging` among the boxes along the way to
/// the princess. The way to each suspect is then played, and `DeadEndProofs` judges its last step. So every report is
/// proven, but a dead end may be missed.
void checkDeadEnds(CheckedMap& checked, const Progress& progress);

} // namespace fuseyard::bombeirb
