#pragma once

#include "gamecore/games/bombeirb/generation/board_sketch.h"

namespace fuseyard::bombeirb {

/// Whether a room has the size for a push puzzle.
bool fitsPushPuzzle(const QRect& room);

/// Fills an empty room with pillars, walls and boxes, so that the way from `entry` to `exit` takes about `pushes`
/// pushes, and no fewer than two. A player who pushes wrongly can still bomb a way through.
///
/// Returns false, and changes nothing, if it finds no such puzzle.
bool drawPushPuzzle(BoardSketch& board, const QRect& room, Cell entry, Cell exit, int pushes, generation::Dice& dice);

} // namespace fuseyard::bombeirb
