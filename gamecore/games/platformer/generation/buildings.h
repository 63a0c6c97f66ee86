#pragma once

#include "gamecore/games/platformer/generation/stretch.h"
#include "gamecore/games/platformer/generation/style.h"

namespace fuseyard::platformer::generation {

/// The rows of a doorway, which are also those of a lock and of a gate.
inline constexpr int doorwayRows = 3;

/// Draws a building around a room: a back wall with windows, a roof, and side walls with a doorway at the bottom of
/// each. The side walls are the first and the last column of `room`.
void drawBuilding(Stretch& stretch, const Block& room, Roof roof);
/// Digs a room into the ground.
void digRoom(Stretch& stretch, const Block& room);
/// Draws a piece of floating ground whose top row is the block's, and which tapers below.
void drawIsland(Stretch& stretch, const Block& top);
/// Draws a one-way ledge in the block's row, on a post that stands at the height `ground`.
void drawTrestle(Stretch& stretch, const Block& ledge, int ground);
/// Draws a way up a shaft from its bottom to its top: a ladder, ledges or a step, whichever the style allows first.
void drawClimb(Stretch& stretch, const Block& shaft, const Style& style);
/// Adds the columns of a pit whose brim is at the height `brim`. Returns the height of its bottom.
int digPit(Stretch& stretch, int columns, int brim, Pit pit);

} // namespace fuseyard::platformer::generation
