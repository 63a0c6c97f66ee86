#pragma once

#include "gamecore/games/platformer/generation/stretch.h"
#include "gamecore/games/platformer/generation/style.h"

namespace fuseyard::platformer::generation {

/// Returns the ground and the buildings of an arena from its left edge to its middle: a base, a field, and one half of
/// a centrepiece. Nothing is built higher than `rows` above the field, where it ends up.
Stretch halfArena(int columns, int rows, const Style& style, Dice& dice);

} // namespace fuseyard::platformer::generation
