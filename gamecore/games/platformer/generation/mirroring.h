#pragma once

#include "gamecore/games/platformer/generation/sketch.h"

namespace fuseyard::platformer::generation {

/// It includes the middle column of an odd width.
QRect leftHalfOf(GridSize size);
/// Copies what was drawn on the left half to the right half. Red objects become blue there.
void mirrorLeftHalf(Sketch& sketch);
/// Whether the cells, and what is open among them, are their own mirror image.
bool isMirrored(const Sketch& sketch, const CellSet& cells);

} // namespace fuseyard::platformer::generation
