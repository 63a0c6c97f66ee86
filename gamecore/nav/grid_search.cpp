#include "gamecore/nav/grid_search.h"

#include <algorithm>
#include <limits>
#include <queue>
#include <tuple>

namespace fuseyard {

std::vector<Cell> shortestPath(GridSize size, Cell from, Cell to, const CellTest& walkable) {
    if (!size.contains(from) || !size.contains(to))
        return {};
    struct Reached {
        int cost = std::numeric_limits<int>::max();
        Direction by = Direction::Right;
    };
    std::vector<Reached> reached(size.area());
    // Estimate, distance left, then the place itself: a total order, so every standard library pops alike.
    using Candidate = std::tuple<int, int, int, int>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    reached[size.indexOf(from)].cost = 0;
    open.emplace(manhattan(from, to), manhattan(from, to), from.y, from.x);
    while (!open.empty()) {
        const auto [estimate, left, y, x] = open.top();
        open.pop();
        const Cell cell{x, y};
        if (cell == to) {
            std::vector<Cell> path;
            for (Cell step = to; step != from; step = step - offsetOf(reached[size.indexOf(step)].by))
                path.push_back(step);
            std::ranges::reverse(path);
            return path;
        }
        const int cost = estimate - left + 1;
        for (const Direction direction : allDirections) {
            const Cell next = cell + offsetOf(direction);
            if (!size.contains(next) || reached[size.indexOf(next)].cost <= cost || !walkable(next))
                continue;
            reached[size.indexOf(next)] = {cost, direction};
            open.emplace(cost + manhattan(next, to), manhattan(next, to), next.y, next.x);
        }
    }
    return {};
}

std::optional<Cell> nearestCell(GridSize size, Cell from, const CellTest& wanted) {
    from = {std::clamp(from.x, 0, size.width - 1), std::clamp(from.y, 0, size.height - 1)};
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
