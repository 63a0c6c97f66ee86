#pragma once

#include "gamecore/formats/tiled/xml_tree.h"
#include "gamecore/map/tile_grid.h"

namespace fuseyard::tiled {

/// A rectangle of a layer's cells: the whole layer, or one chunk of an infinite map. Its corner may be negative.
struct CellRegion {
    Node node;
    Cell corner;
    GridSize size;
};

/// Returns the regions of a layer without reading a cell. A layer that states no size has the size `fallback`.
std::vector<CellRegion> regionsOf(Node layer, GridSize fallback);

/// `origin` is the position in the file of the grid's first cell. The regions must lie inside the grid.
void readCells(Node layer, std::span<const CellRegion> regions, Cell origin, TileGrid& grid, const Progress& progress);

/// Fills an empty <data> element, in the encoding that it names. With an `origin`, the cells are written in chunks.
void writeCells(Node data, const TileGrid& grid, std::optional<Cell> origin, const Progress& progress);

/// Returns the attribute "gid", which is a tile's id together with its flips, or 0 if there is none.
TileValue gidOf(Node node);

} // namespace fuseyard::tiled
