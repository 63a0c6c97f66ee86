#pragma once

#include "gamecore/games/topdown/rules/ground.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::topdown {

/// Continues the search for routes to the players, and lets every monster walk its route or attack.
void moveMonsters(TickContext& context, const Ground& ground);

} // namespace fuseyard::topdown
