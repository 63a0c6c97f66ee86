#pragma once

#include "gamecore/physics/terrain.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// Returns what stops a crate. It never moves into a hero or an enemy.
Terrain terrainForCrates(TickContext& context);
/// Lets the heroes push the crates of the level in play, and the crates fall. A crate that falls out of the level or
/// into lava returns to where it was placed.
void moveCrates(TickContext& context);

} // namespace fuseyard::platformer
