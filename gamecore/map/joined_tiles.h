#pragma once

#include "gamecore/map/tile_grid.h"

namespace fuseyard {

/// Returns the cells that are joined to `start` by their sides and hold a tile, and empties them in `grid`.
inline std::vector<Cell> takeJoinedTiles(TileGrid& grid, Cell start) {
    Q_ASSERT(grid.at(start) != 0);
    std::vector<Cell> cells{start};
    grid.set(start, 0);
    for (std::size_t done = 0; done < cells.size(); ++done) {
        for (const Direction direction : allDirections) {
            const Cell next = cells[done] + offsetOf(direction);
            if (!grid.size().contains(next) || grid.at(next) == 0)
                continue;
            grid.set(next, 0);
            cells.push_back(next);
        }
    }
    return cells;
}

} // namespace fuseyard
