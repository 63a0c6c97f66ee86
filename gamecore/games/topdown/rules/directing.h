#pragma once

#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/ground.h"
#include "gamecore/rules/tick_context.h"

/// What happens in each mode without anyone's doing.
namespace fuseyard::topdown {

/// Brings back the dead, and lays out repair kits.
void directArena(TickContext& context, const Ground& ground, Director& director);
/// Lets out the waves, brings back the dead between them, and ends the match when all are dead.
void directDefence(TickContext& context, const Ground& ground, Director& director);

void takeKits(TickContext& context, Entity& player);

} // namespace fuseyard::topdown
