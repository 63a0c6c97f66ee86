#pragma once

#include "gamecore/games/topdown/rules/ground.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::topdown {

/// Searches a slice of the way to the players, and lets every monster walk it or attack.
void moveCreeps(TickContext& context, const Ground& ground);

} // namespace fuseyard::topdown
