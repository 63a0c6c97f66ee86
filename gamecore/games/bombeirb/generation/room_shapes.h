#pragma once

#include "gamecore/games/bombeirb/generation/board_sketch.h"

namespace fuseyard::bombeirb {

/// Gives an empty room a symmetric shape and furniture, such as pillars, round corners or a shrine. It leaves the
/// `reserved` cells alone, and keeps all of the room's floor connected.
void shapeRoom(BoardSketch& board, const QRect& room, const generation::CellSet& reserved, bool mayHaveBoxes,
               generation::Dice& dice);

} // namespace fuseyard::bombeirb
