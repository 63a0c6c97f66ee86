#pragma once

#include "gamecore/games/platformer/generation/sketch.h"

namespace fuseyard::platformer::generation {

/// Keeps the ground and the buildings on some cells of a designer's level, and gives them new tiers of platforms,
/// dangers and pick-ups. It suits arenas, and courses that climb.
Map refurnishCells(const Map& map, int level, const CellSet& cells, const Recipe& recipe, Dice& dice);

} // namespace fuseyard::platformer::generation
