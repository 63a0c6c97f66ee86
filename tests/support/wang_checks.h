#pragma once

#include "gamecore/autotile/wang_tiles.h"
#include "gamecore/base/indexing.h"

namespace fuseyard::test {

/// Counts the places at which two neighbouring tiles of a set show different terrains. With `emptyCounts`, an empty
/// cell is taken to show none.
inline int seamsIn(const WangSet& set, TileValue firstId, const TileGrid& grid, bool emptyCounts = false) {
    const WangTiles tiles(set, firstId);
    const auto terrainsAt = [&](Cell cell) {
        const bool isEmpty = emptyCounts && grid.size().contains(cell) && grid.at(cell) == 0;
        return isEmpty ? WangTile() : tiles.terrainsOf(grid.at(cell));
    };
    int seams = 0;
    forEachCell(grid.size(), [&](Cell cell) {
        const std::optional<WangTile> own = terrainsAt(cell);
        const std::optional<WangTile> right = terrainsAt(cell + Cell{1, 0});
        const std::optional<WangTile> below = terrainsAt(cell + Cell{0, 1});
        for (int step = 0; own && step < 3; ++step) {
            seams += int{right && own->terrainAt(1 + step) != right->terrainAt(7 - step)};
            seams += int{below && own->terrainAt(3 + step) != below->terrainAt((9 - step) % 8)};
        }
    });
    return seams;
}

} // namespace fuseyard::test
