#pragma once

#include "gamecore/map/map.h"

/// Paints and erases the terrains of Wang sets.
///
/// The sides and corners of all cells form a lattice, in which neighbours share their points. A stroke fixes the
/// terrain of some points. Each cell that touches one then gets the tile that comes closest to its points. If that tile
/// has another terrain at a point, because the set has no border between the two, that point is fixed in turn and the
/// change spreads, for a few cells at most. Equal seeds choose equal tiles among those that fit equally well.
namespace fuseyard {

/// `firstId` is that of the set's tileset, and `terrain` is as in WangTile. The cells must lie in the grid.
void paintWangTerrain(const WangSet& set, TileValue firstId, int terrain, TileGrid& grid, std::span<const Cell> cells,
                      std::uint32_t seed);

/// Gives the tiles around cells that have been emptied a border, where their sets have one towards nothing.
void borderErasedCells(const Map& map, TileGrid& grid, std::span<const Cell> cells, std::uint32_t seed);

} // namespace fuseyard
