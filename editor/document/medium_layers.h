#pragma once

#include "gamecore/map/map.h"

/// A cell of a layer holds one tile, so water over a slope takes two layers. The editor keeps each medium (ladders,
/// water and lava) on a solid layer of its own, and its tools treat those layers and the ground as one.
namespace fuseyard {

/// The property that marks such a layer. It holds the name of the medium's collision.
inline constexpr auto mediumProperty = "medium";

/// Returns nothing for any other layer.
std::optional<Collision> mediumOf(const Layer& layer);
/// Returns an empty layer for a medium.
Layer makeMediumLayer(Collision medium, GridSize size);
/// Returns the index of the level's layer for a medium, if it has one.
std::optional<int> findMediumLayer(const Level& level, Collision medium);
/// Returns the indices of the visible medium layers. The one that counts as lying on top comes first.
std::vector<int> visibleMediumLayers(const Level& level);

/// Whether a layer is solid, shown to players, and no medium's.
bool isGround(const Layer& layer);
/// Returns the frontmost ground, if possible one that is behind the players.
std::optional<int> mainGroundLayer(const Level& level);
/// Returns the ground that goes with a layer: the layer itself if it is ground, and the main ground if it is a
/// medium's. Returns nothing for scenery, and for a layer that only designers see.
std::optional<int> groundLayerFor(const Level& level, int layer);
/// Returns the layer whose tile the designer means by a cell while `layer` is current: that of a medium which lies
/// there, or else the ground. It is `layer` itself if that has no ground.
int topLayerAt(const Level& level, int layer, Cell cell);
/// Returns the tiles of `topLayerAt` for all cells.
TileGrid topTiles(const Level& level, int layer);

} // namespace fuseyard
