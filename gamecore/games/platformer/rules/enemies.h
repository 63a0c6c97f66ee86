#pragma once

#include "gamecore/games/platformer/rules/combat.h"

namespace fuseyard::platformer {

/// Patrols, charges and revives.
void moveEnemies(TickContext& context, const Terrain& terrain, const Fighters& fighters);

void strikeWithEnemies(TickContext& context, const Fighters& fighters);

} // namespace fuseyard::platformer
