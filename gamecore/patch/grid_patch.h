#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/tile_grid.h"

namespace fuseyard {

/// Some cells of one chunk that all held one value and now all hold another: the same columns in one or more rows.
struct CellBlock {
    std::uint16_t x = 0; ///< The chunk's first column.
    std::uint16_t y = 0;
    std::uint16_t columns = 0; ///< A bit for each column, from `x` on.
    std::uint8_t height = 0;
    TileValue before = 0;
    TileValue after = 0;

    bool operator==(const CellBlock&) const = default;
};

/// The changed cells of one layer, and its size. A cell outside a grid counts as empty, so a resize lists only the
/// cells that it cuts off or shifts. A default GridPatch changes nothing and fits every grid.
struct GridPatch {
    GridSize sizeBefore = {};
    GridSize sizeAfter = {};
    std::vector<CellBlock> blocks = {}; ///< They do not overlap.

    bool operator==(const GridPatch&) const = default;
};

/// It reads only the chunks that the two do not share.
GridPatch diffGrids(const TileGrid& before, const TileGrid& after);
/// Fails if the grid's size or one of the patch's cells is not as the patch expects. The grid may then be half changed.
Result<> applyToGrid(const GridPatch& patch, TileGrid& grid);
void invertGridPatch(GridPatch& patch);

} // namespace fuseyard
