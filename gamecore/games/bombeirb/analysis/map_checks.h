#pragma once

#include "gamecore/analysis/game_analysis.h"

namespace fuseyard::bombeirb {

/// Runs all of Bombeirb's checks on a map: first those of single cells and objects, then those of what is in reach.
void checkMap(Validator& validator, const Progress& progress);

} // namespace fuseyard::bombeirb
