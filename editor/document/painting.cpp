#include "editor/document/painting.h"

#include "editor/document/terrain_joining.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/random.h"

namespace fuseyard {
namespace {

/// Bombeirb's cells mean things, and joining tiles are drawn by their neighbours.
bool canTurn(const Map& map, TileValue value) {
    const Tile* tile = map.tileOf(value).tile;
    return tile != nullptr && tile->joining == Joining::None;
}

TileValue transposed(const Map& map, TileValue value) {
    if (!canTurn(map, value))
        return value;
    constexpr TileValue bothFlips = tile::flippedHorizontally | tile::flippedVertically;
    const bool flipsDiffer = (value & bothFlips) != 0 && (value & bothFlips) != bothFlips;
    return value ^ tile::flippedDiagonally ^ (flipsDiffer ? bothFlips : 0);
}

int wrapped(int value, int length) {
    return (value % length + length) % length;
}

} // namespace

std::vector<Mirror> Mirror::images() const {
    std::vector<Mirror> all;
    for (const Mirror image : {Mirror{true, true}, Mirror{false, true}, Mirror{true, false}, Mirror{}})
        if ((horizontal || !image.horizontal) && (vertical || !image.vertical))
            all.push_back(image);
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

TileValue mirrored(const Map& map, TileValue value, Mirror mirror) {
    const TileValue flips =
        (mirror.horizontal ? tile::flippedHorizontally : 0) | (mirror.vertical ? tile::flippedVertically : 0);
    return flips != 0 && canTurn(map, value) ? value ^ flips : value;
}

TileGrid turned(const Map& map, const TileGrid& stamp, Turning turning) {
    // A quarter turn is a transposition and then a flip.
    const bool rotates = turning == Turning::RotateRight || turning == Turning::RotateLeft;
    const bool sideways = turning == Turning::FlipHorizontally || turning == Turning::RotateRight;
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
    const std::vector<TileValue> tiles = tilesIn(brush.stamp);
    const std::vector<Mirror> images = brush.mirror.images();
    const GridSize period = brush.stamp.size();
    if ((period.area() == 1 || tiles.empty()) && images.size() == 1) {
        forEachRun(inside,
                   [&, value = brush.stamp.at({})](Cell first, int length) { grid.fill(first, length, value); });
    } else {
        forEachCell(inside, [&](Cell cell) {
            TileValue value =
                brush.stamp.at({wrapped(cell.x - anchor.x, period.width), wrapped(cell.y - anchor.y, period.height)});
            if (brush.random && !tiles.empty())
                value = at(tiles,
                           Random{seed + static_cast<std::uint32_t>(grid.size().indexOf(cell))}.below(countOf(tiles)));
            for (const Mirror image : images)
                if (value != 0 || tiles.empty())
                    grid.set(image.apply(cell, grid.size()), mirrored(map, value, image));
        });
    }
    if (!brush.terrain)
        return;
    TerrainJoiner joiner(map, seed);
    for (const Mirror image : images)
        for (const QRect& rect : inside)
            forEachCell(QRegion(rect.adjusted(-1, -1, 1, 1)),
                        [&](Cell cell) { joiner.join(grid, image.apply(cell, grid.size())); });
}

} // namespace fuseyard
