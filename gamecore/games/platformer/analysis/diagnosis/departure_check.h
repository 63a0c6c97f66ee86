#pragma once

#include "gamecore/analysis/validator.h"
#include "gamecore/games/platformer/analysis/jump_reach.h"

namespace fuseyard::platformer {

/// Reports a dead end if a player can leave a level of an adventure for good without a key or an ability that a later
/// level needs, having left it behind or spent it.
void checkDepartures(Validator& validator, const JumpReach& reach, const Progress& progress);

} // namespace fuseyard::platformer
