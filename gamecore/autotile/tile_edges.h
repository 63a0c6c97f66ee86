#pragma once

#include "gamecore/map/map.h"

/// The rules that give a built-in tile which joins its neighbours the frame with the right edges.
namespace fuseyard {

/// Returns how many frames a tile has for its edges.
int edgeFrameCount(Joining joining);

/// Says whether a tile goes on in a neighbouring cell, for a reason that its own grid does not show.
using JoinsElsewhere = std::function<bool(Cell)>;

/// Returns the frame of the tile in a cell. It has a bit for each side on which the tile ends: top, right, bottom and
/// left for a tile that joins all round, and left and right for one that joins sideways.
int edgeFrameOf(const Map& map, const TileGrid& grid, Cell cell, const Tile& tile,
                const JoinsElsewhere& elsewhere = {});

} // namespace fuseyard
