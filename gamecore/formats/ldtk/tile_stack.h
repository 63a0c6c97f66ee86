#pragma once

#include "gamecore/map/level.h"

#include <QRect>

namespace fuseyard::ldtk {

struct PositionedTile {
    QRect pixels;
    TileValue value = 0;
    double opacity = 1;
};

/// One layer of LDtk holds tiles anywhere, over each other, and each with its own opacity. One of ours holds one in
/// each cell. These are the few layers like `model` that draw `tiles` in their order; nothing past `most` layers.
std::optional<std::vector<Layer>> stackTiles(std::span<const PositionedTile> tiles, const Layer& model, int cellSide,
                                             int most);

} // namespace fuseyard::ldtk
