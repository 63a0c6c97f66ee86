#pragma once

#include "gamecore/rules/topdown/ground.h"
#include "gamecore/rules/turn.h"

namespace fuseyard::topdown {

/// Searches a slice of the way to the players, and lets every monster walk it or attack.
void moveCreeps(Turn& turn, const Ground& ground);

} // namespace fuseyard::topdown
