#pragma once

#include "gamecore/map/tile_grid.h"

namespace fuseyard {

class MapView;

/// Opens the tileset dialog, or asks where the tileset is if its file is missing.
void editTileset(MapView& view, TileValue firstId);
/// From now on, the view has a notice with "Locate" for each tileset or image that its map cannot find.
void reportMissingTilesets(MapView& view);

} // namespace fuseyard
