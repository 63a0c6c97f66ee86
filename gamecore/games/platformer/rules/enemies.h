#pragma once

#include "gamecore/games/platformer/rules/combat.h"

namespace fuseyard::platformer {

/// Lets every enemy on the level in play act by its behaviours, and revives the dead ones when their time has come.
void moveEnemies(TickContext& context, const Terrain& terrain, const Fighters& fighters);

/// Lets every enemy hurt the heroes that it touches. A hero is safe during its special.
void hitWithEnemies(TickContext& context, const Fighters& fighters);

} // namespace fuseyard::platformer
