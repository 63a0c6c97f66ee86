#include "gamecore/generation/connectivity.h"

#include "gamecore/generation/symmetry.h"

#include <cmath>
#include <queue>

namespace fuseyard::generation {

CheapestWays::CheapestWays(GridSize size, std::span<const Cell> starts, const std::function<int(Cell)>& costOf)
    : m_size(size), m_costs(size.area(), unreached), m_previous(size.area()) {
    using Entry = std::array<int, 3>; // The cost, y and x.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const auto reach = [&](Cell cell, Cell from, int cost) {
        m_costs[size.indexOf(cell)] = cost;
        m_previous[size.indexOf(cell)] = from;
        queue.push({cost, cell.y, cell.x});
    };
    for (const Cell start : starts)
        if (size.contains(start))
            reach(start, start, 0);
    while (!queue.empty()) {
        const auto [cost, y, x] = queue.top();
        queue.pop();
        for (const Direction direction : allDirections) {
            // A step's cost depends only on where it ends, so the first way to a cell is the cheapest.
            const Cell next = Cell{x, y} + offsetOf(direction);
            const int step = size.contains(next) && !reaches(next) ? costOf(next) : impassable;
            if (step != impassable)
                reach(next, {x, y}, cost + step);
        }
    }
}

std::vector<Cell> CheapestWays::wayTo(Cell cell) const {
    if (!reaches(cell))
        return {};
    std::vector<Cell> way{cell};
    while (costTo(way.back()) > 0)
        way.push_back(m_previous[m_size.indexOf(way.back())]);
    return way;
}

std::vector<std::vector<Cell>> regionsOf(GridSize size, const CellTest& isMember) {
    std::vector<std::vector<Cell>> regions;
    std::vector<bool> isSeen(size.area());
    const auto claim = [&](Cell cell) {
        if (!size.contains(cell) || isSeen[size.indexOf(cell)])
            return false;
        isSeen[size.indexOf(cell)] = true;
        return isMember(cell);
    };
    forEachCell(size, [&](Cell first) {
        if (!claim(first))
            return;
        std::vector<Cell> region{first};
        for (std::size_t done = 0; done < region.size(); ++done)
            for (const Direction direction : allDirections)
                if (const Cell next = region[done] + offsetOf(direction); claim(next))
                    region.push_back(next);
        regions.push_back(std::move(region));
    });
    return regions;
}

std::vector<Cell> obstaclesToClear(GridSize size, std::span<const Cell> anchors, const CellTest& isFree,
                                   const CellTest& mayClear) {
    constexpr int costOfClearing = 200;
    const CheapestWays ways(size, anchors, [&](Cell cell) {
        if (isFree(cell))
            return 1;
        return mayClear(cell) ? costOfClearing : CheapestWays::impassable;
    });
    std::vector<Cell> obstacles;
    for (const std::vector<Cell>& region : regionsOf(size, isFree)) {
        const Cell nearest = std::ranges::min(region, {}, [&](Cell cell) { return ways.costTo(cell); });
        std::ranges::copy_if(ways.wayTo(nearest), std::back_inserter(obstacles), std::not_fn(isFree));
    }
    return obstacles;
}

std::vector<Cell> keepRegionsApart(CellSet& open, const CellTest& isFree) {
    const GridSize size = open.size();
    std::vector<Cell> anchors;
    std::vector<int> owners(size.area(), -1);
    std::vector<Cell> owned;
    const auto own = [&](Cell cell, int owner) {
        owners[size.indexOf(cell)] = owner;
        owned.push_back(cell);
    };
    for (const std::vector<Cell>& region : regionsOf(size, isFree)) {
        const auto staying = std::ranges::find_if(region, [&](Cell cell) { return !open.contains(cell); });
        if (staying == region.end())
            continue;
        for (const Cell cell : region)
            own(cell, countOf(anchors));
        anchors.push_back(*staying);
    }
    // The regions grow into the walls, and the cells at which two of them meet stay.
    for (std::size_t done = 0; done < owned.size(); ++done) { // NOLINT(modernize-loop-convert): it grows
        const Cell cell = owned[done];
        for (const Direction direction : allDirections) {
            const Cell next = cell + offsetOf(direction);
            if (!size.contains(next))
                continue;
            if (owners[size.indexOf(next)] < 0)
                own(next, owners[size.indexOf(cell)]);
            else if (owners[size.indexOf(next)] != owners[size.indexOf(cell)] && !isFree(cell))
                open.remove(squareAround(cell, 0));
        }
    }
    return anchors;
}

double straightnessOf(GridSize size, const CellTest& isFree) {
    double shares = 0;
    int count = 0;
    const auto measure = [&](Cell cell, Cell step, int length) {
        if (size.contains(cell - step) && isFree(cell - step))
            return;
        int run = 0;
        for (; size.contains(cell) && isFree(cell); cell = cell + step)
            ++run;
        shares += static_cast<double>(run) * run / length;
        count += run;
    };
    forEachCell(size, [&](Cell cell) {
        measure(cell, {1, 0}, size.width);
        measure(cell, {0, 1}, size.height);
    });
    return shares / std::max(count, 1);
}

double directnessOf(std::span<const Cell> way) {
    Q_ASSERT(!way.empty());
    const Cell across = way.back() - way.front();
    return way.size() == 1 ? 1 : std::hypot(across.x, across.y) / static_cast<double>(way.size() - 1);
}

} // namespace fuseyard::generation
