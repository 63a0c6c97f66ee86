#pragma once

#include "gamecore/games/bombeirb/generation/board_sketch.h"

namespace fuseyard::bombeirb {

/// Draws the stones and trees of one family of arenas on the open cells, and returns the family's noun for the map's
/// name. Parts of the floor may be cut off.
QString drawVersusLayout(BoardSketch& board, generation::Dice& dice);

/// Draws a wall with a few gaps in front of each team's side.
void drawTeamWalls(BoardSketch& board, generation::Dice& dice);

} // namespace fuseyard::bombeirb
