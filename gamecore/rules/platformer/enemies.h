#pragma once

#include "gamecore/rules/platformer/combat.h"

namespace fuseyard::platformer {

/// Patrols, charges and revives.
void moveEnemies(Turn& turn, const Terrain& terrain, const Fighters& fighters);

void strikeWithEnemies(Turn& turn, const Fighters& fighters);

} // namespace fuseyard::platformer
