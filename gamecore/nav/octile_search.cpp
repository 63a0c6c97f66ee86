#include "gamecore/nav/octile_search.h"

#include <algorithm>
#include <queue>
#include <tuple>
#include <utility>

namespace fuseyard {
namespace {

constexpr std::array<Cell, 8> octileSteps{{{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

/// The length of the shortest path on an empty grid. The ratio of the two costs is the square root of two to within
/// 1e-12, which is exact enough to order any two paths on a grid within the limits.
std::int64_t octileCost(Cell a, Cell b) {
    constexpr std::int64_t straight = 1'136'689;
    constexpr std::int64_t diagonal = 1'607'521;
    const int dx = std::abs(a.x - b.x);
    const int dy = std::abs(a.y - b.y);
    return std::abs(dx - dy) * straight + std::min(dx, dy) * diagonal;
}

Cell signsOf(Cell offset) {
    return {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
}

Direction directionOf(Cell step) {
    if (step.x != 0)
        return step.x > 0 ? Direction::Right : Direction::Left;
    return step.y < 0 ? Direction::Up : Direction::Down;
}

} // namespace

OctileSearch::OctileSearch(GridSize size, const CellTest& walkable)
    : m_size(size), m_free(size.area()), m_visits(size.area()) {
    forEachCell(size, [&](Cell cell) { m_free[size.indexOf(cell)] = walkable(cell) ? 1 : 0; });
    for (const Direction direction : allDirections)
        measure(direction);
}

void OctileSearch::measure(Direction direction) {
    const Cell step = offsetOf(direction);
    auto& runs = m_runs[static_cast<std::size_t>(direction)];
    runs.resize(m_size.area());
    forEachCell(m_size, [&](Cell place) {
        // Cells are visited against the direction, so that the next one has been measured already.
        const Cell cell = step.x + step.y > 0 ? Cell{m_size.width - 1, m_size.height - 1} - place : place;
        const Cell next = cell + step;
        if (!isFree(next))
            return;
        const int beyond = runs[m_size.indexOf(next)];
        const bool corner = passesCorner(next, step, {step.y, step.x}) || passesCorner(next, step, {-step.y, -step.x});
        const int oneFurther = beyond > 0 ? beyond + 1 : beyond - 1;
        runs[m_size.indexOf(cell)] = static_cast<std::int16_t>(corner ? 1 : oneFurther);
    });
}

std::optional<Cell> OctileSearch::jumpStraight(Cell from, Cell step, Cell goal) const {
    const auto direction = static_cast<std::size_t>(directionOf(step));
    const int run = m_runs[direction][m_size.indexOf(from)];
    if (signsOf(goal - from) == step && manhattan(from, goal) <= std::abs(run))
        return goal;
    return run > 0 ? std::optional(from + Cell{step.x * run, step.y * run}) : std::nullopt;
}

std::optional<Cell> OctileSearch::jump(Cell from, Cell step, Cell goal) const {
    if (step.x == 0 || step.y == 0)
        return jumpStraight(from, step, goal);
    const Cell across{step.x, 0};
    const Cell along{0, step.y};
    for (Cell cell = from; isFree(cell + across) && isFree(cell + along) && isFree(cell + step);) {
        cell = cell + step;
        if (cell == goal || jumpStraight(cell, across, goal) || jumpStraight(cell, along, goal))
            return cell;
    }
    return std::nullopt;
}

bool OctileSearch::worthTrying(Cell cell, Cell came, Cell step) const {
    if (came == Cell{} || step == came)
        return true;
    if (came.x != 0 && came.y != 0)
        return step == Cell{came.x, 0} || step == Cell{0, came.y};
    const Cell side = came.x != 0 ? Cell{0, step.y} : Cell{step.x, 0};
    return side != Cell{} && (step == side || step == side + came) && passesCorner(cell, came, side);
}

std::optional<OctileSearch::Path> OctileSearch::find(Cell from, Cell to) {
    if (!isFree(from) || !isFree(to))
        return std::nullopt;
    // The place itself makes the order total, so every standard library pops alike.
    using Candidate = std::tuple<std::int64_t, int, int>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    ++m_search;
    m_visits[m_size.indexOf(from)] = {m_search, from, 0};
    open.emplace(octileCost(from, to), from.y, from.x);
    while (!open.empty()) {
        const auto [estimate, y, x] = open.top();
        open.pop();
        const Cell cell{x, y};
        const Visit here = m_visits[m_size.indexOf(cell)];
        if (cell == to)
            return pathTo(to);
        if (estimate > here.cost + octileCost(cell, to))
            continue;
        for (const Cell step : octileSteps) {
            if (!worthTrying(cell, signsOf(cell - here.parent), step))
                continue;
            const auto next = jump(cell, step, to);
            if (!next)
                continue;
            const std::int64_t cost = here.cost + octileCost(cell, *next);
            if (Visit& there = m_visits[m_size.indexOf(*next)]; there.search != m_search || cost < there.cost) {
                there = {m_search, cell, cost};
                open.emplace(cost + octileCost(*next, to), next->y, next->x);
            }
        }
    }
    return std::nullopt;
}

OctileSearch::Path OctileSearch::pathTo(Cell end) const {
    Path path{{end}};
    Cell cell = end;
    while (m_visits[m_size.indexOf(cell)].parent != cell) {
        const Cell parent = m_visits[m_size.indexOf(cell)].parent;
        const Cell offset = cell - parent;
        const int steps = std::max(std::abs(offset.x), std::abs(offset.y));
        if (offset.x != 0 && offset.y != 0)
            path.diagonalSteps += steps;
        else
            path.straightSteps += steps;
        path.turns.push_back(parent);
        cell = parent;
    }
    std::ranges::reverse(path.turns);
    return path;
}

} // namespace fuseyard
