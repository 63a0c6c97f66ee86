#pragma once

#include "editor/document/document.h"

namespace fuseyard {

/// Tiles that were taken from a level to paint with.
struct PickedTiles {
    int layer = 0;
    TileGrid stamp;
};

/// Takes the tiles of the frontmost visible layer that has any in those cells.
std::optional<PickedTiles> pickTiles(const Document& document, const QRect& cells);

} // namespace fuseyard
