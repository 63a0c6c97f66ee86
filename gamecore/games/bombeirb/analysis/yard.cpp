#include "gamecore/games/bombeirb/analysis/yard.h"

#include "gamecore/base/indexing.h"

#include <queue>

namespace fuseyard::bombeirb {

bool isSearchable(const Content& content) {
    std::int64_t cells = 0;
    for (const Level& level : content.map.levels)
        cells += static_cast<std::int64_t>(level.size.area());
    return cells <= mostCellsSearched;
}

Yard::Yard(const World& world, int level) : CellMap(fuseyard::at(world.tiles, level).front().size(), {}) {
    const TileGrid& grid = fuseyard::at(world.tiles, level).front();
    grid.forEachDifference(TileGrid(size), [&](Cell cell) {
        const Meaning meaning = unpack(grid.at(cell));
        const bool dead = meaning.kind == Kind::Door && !hasIndex(world.tiles, meaning.target);
        (*this)[cell] = {dead ? Kind::UnknownScenery : meaning.kind, meaning.prize, meaning.open,
                         static_cast<std::uint8_t>(meaning.target)};
    });
}

CellMap<int> effortTo(const Yard& yard, std::span<const Cell> ends) {
    constexpr int stepsForABox = 12;
    CellMap<int> effort(yard.size, noWay);
    std::priority_queue<std::array<int, 3>, std::vector<std::array<int, 3>>, std::greater<>> open;
    for (const Cell end : ends) {
        effort[end] = 0;
        open.push({0, end.x, end.y});
    }
    while (!open.empty()) {
        const auto [cost, x, y] = open.top();
        open.pop();
        const int beyond = cost + (yard[{x, y}].kind == Kind::Box ? stepsForABox : 1);
        for (const Direction direction : allDirections) {
            if (const Cell next = Cell{x, y} + offsetOf(direction);
                yard.at(next).clearable() && beyond < effort[next]) {
                effort[next] = beyond;
                open.push({beyond, next.x, next.y});
            }
        }
    }
    return effort;
}

Direction Walks::firstStepTo(Cell cell) const {
    while (steps[cell] > 1)
        cell = before(cell);
    return lastStep[cell];
}

Actions pressing(Direction direction) {
    constexpr std::array actions{Action::Right, Action::Left, Action::Up, Action::Down};
    return only(actions[static_cast<std::size_t>(direction)]);
}

} // namespace fuseyard::bombeirb
