#include "gamecore/nav/grid_search.h"

namespace fuseyard {

std::vector<int> stepsTo(GridSize size, std::span<const Cell> ends, const CellTest& walkable) {
    std::vector<int> steps(size.area(), unreached);
    std::vector<Cell> reached;
    const auto reach = [&](Cell cell, int count) {
        if (size.contains(cell) && steps[size.indexOf(cell)] == unreached && walkable(cell)) {
            steps[size.indexOf(cell)] = count;
            reached.push_back(cell);
        }
    };
    for (const Cell end : ends)
        reach(end, 0);
    for (std::size_t done = 0; done < reached.size();) {
        const Cell cell = reached[done++];
        for (const Direction direction : allDirections)
            reach(cell + offsetOf(direction), steps[size.indexOf(cell)] + 1);
    }
    return steps;
}

std::optional<Cell> nearestCell(GridSize size, Cell from, const CellTest& wanted) {
    from = size.clamped(from);
    for (int distance = 0; distance < size.width + size.height; ++distance) {
        for (int dy = -distance; dy <= distance; ++dy) {
            for (const int side : {-1, 1}) {
                const Cell cell = from + Cell{side * (distance - std::abs(dy)), dy};
                if (size.contains(cell) && wanted(cell))
                    return cell;
            }
        }
    }
    return std::nullopt;
}

} // namespace fuseyard
