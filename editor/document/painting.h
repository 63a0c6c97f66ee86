#pragma once

#include "gamecore/map/map.h"

/// Edits to one layer or level, free of any widget. Cells outside the level are ignored.
namespace fuseyard {

void paintLine(TileGrid& grid, Cell from, Cell to, TileValue value);
/// Between two opposite corners.
void paintRectangle(TileGrid& grid, Cell corner, Cell opposite, TileValue value);
/// The cells that are joined to `start` by their sides and hold what it holds.
void floodFill(TileGrid& grid, Cell start, TileValue value);

/// `offset` is where the old top left cell goes. Objects move with the tiles, and none is dropped.
void resizeLevel(Map& map, int level, GridSize size, Cell offset);

} // namespace fuseyard
