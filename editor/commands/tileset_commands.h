#pragma once

#include "editor/canvas/map_view.h"

namespace fuseyard {

void editTileset(MapView& view, TileValue firstId);
/// From now on, the view has a notice with "Locate" for each tileset or image that its map cannot find.
void reportMissingTilesets(MapView& view);

} // namespace fuseyard
