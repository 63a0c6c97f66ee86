#pragma once

#include "gamecore/analysis/validator.h"
#include "gamecore/games/platformer/analysis/jump_reach.h"

namespace fuseyard::platformer {

/// Reports where a player can spoil a level that could be finished, by what it does to keys, levers and crates or by
/// going on without them. Run it after the check for pits, which it leaves out.
///
/// The candidates are the places of the route search from which it knows no way to an exit. Each is reported only if
/// the `FineBound` proves that there is none, not even by dying, so the route to it plays a real dead end.
void checkDeadEnds(Validator& validator, const JumpReach& reach, const Progress& progress);

} // namespace fuseyard::platformer
