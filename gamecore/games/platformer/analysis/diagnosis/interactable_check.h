#pragma once

#include "gamecore/analysis/validator.h"
#include "gamecore/games/platformer/analysis/jump_reach.h"

namespace fuseyard::platformer {

/// Reports the goals, items and other interactables to which not every character has a route, with what is in the way.
void checkInteractables(Validator& validator, const JumpReach& reach, const Progress& progress);

} // namespace fuseyard::platformer
