#include "editor/operations/painting.h"

#include "gamecore/autotile/wang_brush.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/random.h"

namespace fuseyard {
namespace {

/// A game's own cell values have no flip bits, and a joining tile gets its look from its neighbours.
bool canTurn(const Map& map, TileValue value) {
    const Tile* tile = map.tileOf(value).tile;
    return tile != nullptr && tile->joining == Joining::None;
}

/// A tile's diagonal flip is applied before its other two. Transposing the result toggles the diagonal flip, and
/// exchanges the horizontal flip with the vertical one.
TileValue transposed(const Map& map, TileValue value) {
    if (!canTurn(map, value))
        return value;
    constexpr TileValue bothFlips = tile::flippedHorizontally | tile::flippedVertically;
    const bool flipsDiffer = (value & bothFlips) != 0 && (value & bothFlips) != bothFlips;
    return value ^ tile::flippedDiagonally ^ (flipsDiffer ? bothFlips : 0);
}

TileValue mirrored(const Map& map, TileValue value, Mirror mirror) {
    const TileValue flips =
        (mirror.horizontal ? tile::flippedHorizontally : 0) | (mirror.vertical ? tile::flippedVertically : 0);
    return flips != 0 && canTurn(map, value) ? value ^ flips : value;
}

int wrapped(int value, int length) {
    return (value % length + length) % length;
}

/// Returns the cells of a stroke with all its mirrored copies.
std::vector<Cell> mirroredCells(const QRegion& cells, Mirror mirror, GridSize size) {
    std::vector<Cell> all;
    for (const Mirror copy : mirror.copies())
        forEachCell(cells, [&](Cell cell) { all.push_back(copy.apply(cell, size)); });
    return all;
}

/// Returns false, and does nothing, unless the brush has a terrain of a Wang set.
bool paintWithWangSet(const Map& map, TileGrid& grid, const QRegion& cells, const Brush& brush, std::uint32_t seed) {
    const TileValue id = brush.stamp.at({}) & tile::idMask;
    const TileRef tile = map.tileOf(id);
    if (!brush.joinsTerrains() || !tile.tileset || brush.stamp.size().area() != 1)
        return false;
    const TerrainId chosen =
        brush.chosenTerrain.value_or(mainTerrainOf(*tile.tileset, tile.number).value_or(TerrainId()));
    if (!hasIndex(tile.tileset->wangSets, chosen.wangSet))
        return false;
    const WangSet& set = at(tile.tileset->wangSets, chosen.wangSet);
    if (!hasIndex(set.terrains, chosen.terrain - 1))
        return false;
    paintWangTerrain(set, id - static_cast<TileValue>(tile.number), chosen.terrain, grid,
                     mirroredCells(cells, brush.mirror, grid.size()), seed);
    return true;
}

} // namespace

std::vector<Mirror> Mirror::copies() const {
    std::vector<Mirror> all;
    for (const Mirror copy : {Mirror{true, true}, Mirror{false, true}, Mirror{true, false}, Mirror{}})
        if ((horizontal || !copy.horizontal) && (vertical || !copy.vertical))
            all.push_back(copy);
    return all;
}

Cell Mirror::apply(Cell cell, GridSize size) const {
    return {horizontal ? size.width - 1 - cell.x : cell.x, vertical ? size.height - 1 - cell.y : cell.y};
}

TileGrid stampOf(TileValue value) {
    TileGrid stamp({1, 1});
    stamp.set({}, value);
    return stamp;
}

std::vector<TileValue> tilesIn(const TileGrid& stamp) {
    std::vector<TileValue> tiles;
    stamp.forEachDifference(TileGrid(stamp.size()), [&](Cell cell) { tiles.push_back(stamp.at(cell)); });
    return tiles;
}

TileGrid transformedStamp(const Map& map, const TileGrid& stamp, StampTransform transform) {
    // A quarter turn is a transposition and then a flip.
    const bool rotates = transform == StampTransform::RotateRight || transform == StampTransform::RotateLeft;
    const bool sideways = transform == StampTransform::FlipHorizontally || transform == StampTransform::RotateRight;
    const Mirror flip{sideways, !sideways};
    TileGrid result(rotates ? GridSize{stamp.size().height, stamp.size().width} : stamp.size());
    forEachCell(stamp.size(), [&](Cell cell) {
        const TileValue value = rotates ? transposed(map, stamp.at(cell)) : stamp.at(cell);
        result.set(flip.apply(rotates ? Cell{cell.y, cell.x} : cell, result.size()), mirrored(map, value, flip));
    });
    return result;
}

void paint(const Map& map, TileGrid& grid, const QRegion& cells, Cell anchor, const Brush& brush, std::uint32_t seed) {
    const QRegion inside = cells & cellsOf(grid.size());
    if (paintWithWangSet(map, grid, inside, brush, seed))
        return;
    const TileGrid before = brush.joinsTerrains() ? grid : TileGrid();
    const std::vector<TileValue> tiles = tilesIn(brush.stamp);
    const std::vector<Mirror> copies = brush.mirror.copies();
    const GridSize period = brush.stamp.size();
    if ((period.area() == 1 || tiles.empty()) && copies.size() == 1) {
        const TileValue value = brush.stamp.at({});
        forEachRun(inside, [&](Cell first, int length) { grid.fill(first, length, value); });
    } else {
        forEachCell(inside, [&](Cell cell) {
            TileValue value =
                brush.stamp.at({wrapped(cell.x - anchor.x, period.width), wrapped(cell.y - anchor.y, period.height)});
            if (brush.random && !tiles.empty()) {
                Random random{seed + static_cast<std::uint32_t>(grid.size().indexOf(cell))};
                value = at(tiles, random.below(countOf(tiles)));
            }
            for (const Mirror copy : copies)
                if (value != 0 || tiles.empty())
                    grid.set(copy.apply(cell, grid.size()), mirrored(map, value, copy));
        });
    }
    if (!brush.joinsTerrains())
        return;
    if (tiles.empty()) {
        std::vector<Cell> erased;
        grid.forEachDifference(before, [&](Cell cell) { erased.push_back(cell); });
        borderErasedCells(map, grid, erased, seed);
    }
    NeighbourTerrains terrains(map, seed);
    for (const Mirror copy : copies)
        for (const QRect& rect : inside)
            forEachCell(QRegion(rect.adjusted(-1, -1, 1, 1)),
                        [&](Cell cell) { terrains.fit(grid, copy.apply(cell, grid.size())); });
}

} // namespace fuseyard
