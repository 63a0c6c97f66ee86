#pragma once

#include "gamecore/rules/topdown/ground.h"
#include "gamecore/rules/turn.h"

/// What happens in each mode without anyone's doing.
namespace fuseyard::topdown {

/// Brings back the dead, and lays out repair kits.
void directArena(Turn& turn, const Ground& ground, Director& director);
/// Lets out the waves, brings back the dead between them, and ends the match when all are dead.
void directDefence(Turn& turn, const Ground& ground, Director& director);

void takeKits(Turn& turn, Entity& player);

} // namespace fuseyard::topdown
