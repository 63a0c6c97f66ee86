#include "gamecore/games/bombeirb/analysis/level_grid.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <queue>

namespace fuseyard::bombeirb {

static_assert(limits::levels <= 256, "CellInfo stores a door's target in one byte");

bool isSearchable(const Content& content) {
    std::int64_t cells = 0;
    for (const Level& level : content.map.levels)
        cells += static_cast<std::int64_t>(level.size.area());
    return cells <= mostCellsSearched;
}

LevelGrid::LevelGrid(const World& world, int level) : CellMap(fuseyard::at(world.tiles, level).front().size(), {}) {
    const TileGrid& tiles = fuseyard::at(world.tiles, level).front();
    tiles.forEachDifference(TileGrid(size), [&](Cell cell) {
        const CellType meaning = unpack(tiles.at(cell));
        const bool leadsNowhere = meaning.kind == Kind::Door && !hasIndex(world.tiles, meaning.target);
        (*this)[cell] = {.kind = leadsNowhere ? Kind::UnknownScenery : meaning.kind,
                         .loot = meaning.loot,
                         .open = meaning.open,
                         .target = static_cast<std::uint8_t>(meaning.target)};
    });
}

std::vector<LevelGrid> gridsOf(const World& world) {
    std::vector<LevelGrid> grids;
    grids.reserve(world.tiles.size());
    for (int level = 0; level < countOf(world.tiles); ++level)
        grids.emplace_back(world, level);
    return grids;
}

CellMap<int> costsTo(const LevelGrid& grid, std::span<const Cell> goals) {
    constexpr int stepsForABox = 12;
    using Entry = std::array<int, 3>; // The cost, x and y.
    CellMap<int> costs(grid.size, noPath);
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (const Cell goal : goals) {
        // A rival may be on another level, which can be larger.
        if (!grid.size.contains(goal))
            continue;
        costs[goal] = 0;
        open.push({0, goal.x, goal.y});
    }
    while (!open.empty()) {
        const auto [cost, x, y] = open.top();
        open.pop();
        const int nextCost = cost + (grid[{x, y}].kind == Kind::Box ? stepsForABox : 1);
        for (const Direction direction : allDirections) {
            const Cell next = Cell{x, y} + offsetOf(direction);
            if (grid.at(next).clearable() && nextCost < costs[next]) {
                costs[next] = nextCost;
                open.push({nextCost, next.x, next.y});
            }
        }
    }
    return costs;
}

Direction PathTree::firstStepTo(Cell cell) const {
    Q_ASSERT(reaches(cell) && steps[cell] > 0);
    while (steps[cell] > 1)
        cell = before(cell);
    return lastStep[cell];
}

PathTree pathsFrom(const LevelGrid& grid, Cell from) {
    return {grid.size, from, [&](Cell cell, int) { return grid[cell].walkable(); }};
}

} // namespace fuseyard::bombeirb
