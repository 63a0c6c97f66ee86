#pragma once

#include "gamecore/analysis/game_analysis.h"

namespace fuseyard::topdown {

/// Reports a table of waves that cannot be parsed.
void checkWaves(Validator& validator);

/// Reports, for each level, missing spawn points and gates, and objects that are in a wall or cut off from the players.
void checkLevels(Validator& validator, const Progress& progress);

} // namespace fuseyard::topdown
