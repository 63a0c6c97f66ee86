#pragma once

#include "gamecore/map/map.h"

namespace fuseyard {

/// Returns the name of the kind that stands for a tile in a new pattern, and adds that kind to the set if it has none
/// with the tile. Returns an empty name, which is any tile, for a value that is no tile or if the set has no room.
///
/// A new kind holds all tiles of the tile's terrain, if it has one. For any other tile of an image it holds all that
/// collide alike if `byCollision` is set, which suits a layer that has been painted with many different tiles.
QString kindForTile(const Map& map, TileValue value, RuleSet& rules, bool byCollision = false);

} // namespace fuseyard
