#pragma once

#include "gamecore/formats/tiled/xml_tree.h"
#include "gamecore/map/tile_grid.h"

namespace fuseyard::tiled {

/// A rectangle of a layer's cells: all of it, or a chunk of an infinite map. Its corner may be negative.
struct CellRegion {
    Node node;
    Cell corner;
    GridSize size;
};

/// Tells the sizes without reading a cell. A layer that states no size has `usual`.
std::vector<CellRegion> regionsOf(Node layer, GridSize usual);

/// `origin` is the place of the grid's first cell in the file. The blocks must lie inside the grid.
void readCells(Node layer, std::span<const CellRegion> regions, Cell origin, TileGrid& grid, const Progress& progress);

/// Fills an empty <data> in the encoding that it names. With an `origin`, in chunks.
void writeCells(Node data, const TileGrid& grid, std::optional<Cell> origin, const Progress& progress);

/// A tile's id with its flips, from an attribute.
TileValue gidOf(Node node);

} // namespace fuseyard::tiled
