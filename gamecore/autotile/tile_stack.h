#pragma once

#include "gamecore/map/level.h"

#include <QRect>

namespace fuseyard {

/// A tile that need not lie on the grid.
struct PositionedTile {
    QRect pixels;
    TileValue value = 0;
    double opacity = 1;
};

/// Distributes tiles over copies of the layer `model`, so that they are drawn in their order. Returns nothing if that
/// takes more than `most` layers.
///
/// Rules and LDtk put tiles anywhere, on top of each other, and each with its own opacity. A Layer holds one tile in
/// each cell, with one offset and one opacity for all. So each tile goes into the lowest layer that has its offset and
/// its opacity, and that lies above all earlier tiles which it overlaps. If there is no such layer, one is added.
std::optional<std::vector<Layer>> stackTiles(std::span<const PositionedTile> tiles, const Layer& model,
                                             GridSize cellPixels, int most);

/// Moves the tiles onto the grid and rounds their opacities, so that more of them can share a layer.
void snapToGrid(std::span<PositionedTile> tiles, GridSize cellPixels);

} // namespace fuseyard
