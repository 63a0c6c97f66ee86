#pragma once

#include "editor/document/document.h"
#include "editor/document/medium_layers.h"

/// Lets the tile tools work on the ground and the medium layers of the current level as if they were one layer.
///
/// A medium goes onto its own layer, which is made when it is first needed. It lies over slopes, ledges and spikes. A
/// medium and a full block displace each other, and so do water and lava. On scenery, and in a game that is not seen
/// from the side, these functions work on the current layer alone.
namespace fuseyard {

/// Applies one stroke to the tiles of a layer.
using GridEdit = std::function<void(TileGrid&)>;

/// Returns the index of the layer that a stamp is painted on. For a medium that has no layer yet, that is the ground.
int layerForStamp(const Document& document, const TileGrid& stamp);
/// `map` is the document's working copy, and `edit` paints with `stamp`.
void paintWithMedia(const Document& document, Map& map, const TileGrid& stamp, const GridEdit& edit);
/// Of each cell that `edit` erases, this takes only the tile that was on top in `before`.
void eraseTopTiles(Level& level, const Level& before, int layer, const GridEdit& edit);
/// Returns the visible tiles of a layer in `cells`, and for the ground those of the media too. Where a cell has both, a
/// single cell gives the medium, and a larger area the ground.
TileGrid pickedStamp(const Level& level, int layer, const QRect& cells);

/// Whether the bucket pours the stamp like a liquid at that cell, instead of replacing an area of equal tiles.
bool poursAt(const Document& document, const TileGrid& stamp, Cell cell);
/// Returns the cells that a liquid fills whose surface is in the row of `start`.
QRegion basinCells(const Document& document, Cell start);

} // namespace fuseyard
