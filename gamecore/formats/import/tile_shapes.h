#pragma once

#include "gamecore/map/map.h"

#include <QRectF>

/// The collision shapes of tiles and of figures.
namespace fuseyard {

/// Returns where a tile's picture is drawn, in cells from the top left of its cell.
QRectF tileAreaOf(const Map& map, const Tileset& tileset, int number);

/// Returns the shapes of a tile with the flips of `value`, in cells. It is empty for a tile without any.
std::vector<Polygon> shapesOfTile(const Map& map, TileValue value);

/// Returns what collides of a figure that has no prefab, in units. For a picture, that is its tile's shapes if there
/// are any. A line that is not closed is a thin wall or floor.
std::vector<Polygon> shapesOfFigure(const Map& map, const Object& object);

/// Gives a tile its shapes, which are in cells. Those that only fill the cell or make a slope of 45 degrees become that
/// collision instead. Shapes are drawn by hand, so a corner that is nearly on an edge of the cell is moved there.
void setTileShapes(Tile& tile, std::vector<Polygon> shapes);

} // namespace fuseyard
