#include "gamecore/games/platformer/analysis/diagnosis/frontier.h"

namespace fuseyard::platformer {
namespace {

/// The cheapest way from each cell to the target, for something that flies and digs.
struct Ways {
    std::vector<int> costs;
    std::vector<Cell> next;
};

/// Digging costs more than any way round, and less through an object than through tiles.
Ways waysTo(Cell target, GridSize size, const CellTest& isOpen, const Terrain& tiles) {
    constexpr int costOfDigging = 100'000;
    Ways ways{std::vector(size.area(), unreached), std::vector(size.area(), target)};
    MinQueue<int> open;
    ways.costs[size.indexOf(target)] = 0;
    open.emplace(0, static_cast<int>(size.indexOf(target)));
    while (!open.empty()) {
        const auto [cost, index] = open.top();
        open.pop();
        const Cell cell{index % size.width, index / size.width};
        for (const Direction direction : allDirections) {
            const Cell other = cell + offsetOf(direction);
            if (cost != at(ways.costs, index) || !size.contains(other))
                continue;
            const int digging = isWall(tiles.at(other)) ? costOfDigging : costOfDigging / 4;
            const int further = std::min(cost, unreached / 2) + (isOpen(other) ? 1 : digging);
            if (further >= ways.costs[size.indexOf(other)])
                continue;
            ways.costs[size.indexOf(other)] = further;
            ways.next[size.indexOf(other)] = cell;
            open.emplace(further, static_cast<int>(size.indexOf(other)));
        }
    }
    return ways;
}

int effortOfJump(Cell from, Cell to) {
    return std::abs(to.x - from.x) + (to.y < from.y ? (from.y - to.y) * 2 : (to.y - from.y) / 4);
}

} // namespace

std::optional<Frontier> findFrontier(const ReachSearch& search, const Box& target, const CellTest& hasStood) {
    const GridSize size = search.level().size();
    const SurfaceGrid& surfaces = search.upperBound().surfaces();
    const auto isOpen = [&](Cell cell) {
        return surfaces.isOpen(cell) &&
               !surfaces.permanentTerrain().blocks({boxOf(cell).x, boxOf(cell).centre().y, tileLength, 1_u});
    };
    const auto isFree = [&](Cell cell) {
        return isOpen(cell) || surfaces.mechanicOf(surfaces.permanentTerrain().at(cell)).isSlope;
    };
    const Cell goal = size.clamped(feetCell(target));
    const Ways ways = waysTo(goal, size, isFree, surfaces.permanentTerrain());
    const auto costOf = [&](Cell cell) { return ways.costs[size.indexOf(cell)]; };

    std::vector<Cell> stood;
    std::vector<Cell> unvisited{goal};
    forEachCell(size, [&](Cell cell) {
        if (hasStood(cell) && isFree(cell) && surfaces.at(cell).standingY != SurfaceGrid::none)
            stood.push_back(cell);
        else if (surfaces.at(cell).hasFloor && surfaces.isOpen(cell - Cell{0, 1}))
            unvisited.push_back(cell);
    });
    if (stood.empty())
        return std::nullopt;
    std::ranges::stable_sort(stood, {}, costOf);
    Frontier frontier{stood.front(), goal, {}};
    for (Cell cell = stood.front(); cell != goal && (frontier.walls.empty() || !isFree(cell));
         cell = ways.next[size.indexOf(cell)])
        if (!isFree(cell))
            frontier.walls.push_back(cell);
    if (!frontier.walls.empty()) {
        frontier.to = ways.next[size.indexOf(frontier.walls.back())];
        return frontier;
    }

    // Ground counts as progress if it is nearer to the target, or is a higher ledge that is hardly further.
    constexpr std::size_t mostStarts = 200;
    constexpr int detour = 2;
    const int best = costOf(stood.front());
    stood.resize(std::min(stood.size(), mostStarts));
    int leastEffort = unreached;
    for (const Cell to : unvisited) {
        if (costOf(to) >= best + (to.y < stood.front().y ? detour : 0) && to != goal)
            continue;
        for (const Cell from : stood) {
            const int effort = effortOfJump(from, to) * 4 +
                               std::max(0, costOf(from) - costOf(to) - manhattan(from, to)) * 4 +
                               (costOf(from) - best) / 4;
            if (effort < leastEffort) {
                leastEffort = effort;
                frontier = {from, to, {}};
            }
        }
    }
    return frontier;
}

} // namespace fuseyard::platformer
