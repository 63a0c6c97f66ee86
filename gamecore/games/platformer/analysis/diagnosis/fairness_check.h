#pragma once

#include "gamecore/analysis/validator.h"
#include "gamecore/games/platformer/analysis/reach_search.h"

namespace fuseyard::platformer {

/// Compares how quickly players get to the items from each spawn point. In a mode with teams it also compares the
/// teams' ways to the items, to the other team's flag, and from there back to their own.
void checkSpawnFairness(Validator& validator, const ReachSearch& search);

/// Warns of the spawn points of a race from which the goal is much nearer than from another.
void checkRaceFairness(Validator& validator, const ReachSearch& search);

} // namespace fuseyard::platformer
