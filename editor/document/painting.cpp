#include "editor/document/painting.h"

#include "gamecore/base/indexing.h"

#include <algorithm>
#include <cmath>

namespace fuseyard {

void paintLine(TileGrid& grid, Cell from, Cell to, TileValue value) {
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    const auto along = [&](int start, int end, int step) {
        return static_cast<int>(std::lround(std::lerp(start, end, static_cast<double>(step) / steps)));
    };
    for (int step = 0; step <= steps; ++step)
        grid.set({along(from.x, to.x, step), along(from.y, to.y, step)}, value);
}

void paintRectangle(TileGrid& grid, Cell corner, Cell opposite, TileValue value) {
    const int right = std::min(std::max(corner.x, opposite.x), grid.size().width - 1);
    const int bottom = std::min(std::max(corner.y, opposite.y), grid.size().height - 1);
    for (int y = std::max(0, std::min(corner.y, opposite.y)); y <= bottom; ++y)
        for (int x = std::max(0, std::min(corner.x, opposite.x)); x <= right; ++x)
            grid.set({x, y}, value);
}

void floodFill(TileGrid& grid, Cell start, TileValue value) {
    const TileValue old = grid.at(start);
    const auto fillable = [&](int x, int y) { return grid.size().contains({x, y}) && grid.at({x, y}) == old; };
    if (old == value)
        return;
    // Row by row: each seed stands for a whole run.
    std::vector<Cell> seeds{start};
    while (!seeds.empty()) {
        auto [x, y] = seeds.back();
        seeds.pop_back();
        if (!fillable(x, y))
            continue;
        while (fillable(x - 1, y))
            --x;
        for (bool above = false, below = false; fillable(x, y); ++x) {
            grid.set({x, y}, value);
            if (!std::exchange(above, fillable(x, y - 1)) && above)
                seeds.push_back({x, y - 1});
            if (!std::exchange(below, fillable(x, y + 1)) && below)
                seeds.push_back({x, y + 1});
        }
    }
}

void resizeLevel(Map& map, int level, GridSize size, Cell offset) {
    Level& resized = at(map.levels, level);
    resized.size = size;
    for (Layer& layer : resized.layers)
        layer.tiles = layer.tiles.resized(size, offset);
    if (offset == Cell{})
        return;
    for (Object& object : resized.objects.edit()) {
        object.x += offset.x * map.tilePixels.width;
        object.y += offset.y * map.tilePixels.height;
    }
}

} // namespace fuseyard
