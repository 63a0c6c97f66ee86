#include "gamecore/nav/octile_search.h"

#include <algorithm>
#include <queue>
#include <tuple>
#include <utility>

namespace fuseyard {
namespace {

constexpr std::array<Cell, 8> octileSteps{{{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

/// Their ratio is the root of two to within 1e-12, which no path on a grid within the limits can tell apart.
std::int64_t octileCost(Cell a, Cell b) {
    constexpr std::int64_t straight = 1'136'689, diagonal = 1'607'521;
    const int dx = std::abs(a.x - b.x), dy = std::abs(a.y - b.y);
    return std::abs(dx - dy) * straight + std::min(dx, dy) * diagonal;
}

Cell headingOf(Cell way) {
    return {std::clamp(way.x, -1, 1), std::clamp(way.y, -1, 1)};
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
        // Against the direction, so that the next cell is known.
        const Cell cell = step.x + step.y > 0 ? Cell{m_size.width - 1, m_size.height - 1} - place : place;
        const Cell next = cell + step;
        if (!isFree(next))
            return;
        const int beyond = runs[m_size.indexOf(next)];
        const bool corner = passesCorner(next, step, {step.y, step.x}) || passesCorner(next, step, {-step.y, -step.x});
        runs[m_size.indexOf(cell)] = static_cast<std::int16_t>(corner ? 1 : beyond > 0 ? beyond + 1 : beyond - 1);
    });
}

std::optional<Cell> OctileSearch::jumpStraight(Cell from, Cell step, Cell goal) const {
    const std::size_t direction = step.x > 0 ? 0 : step.x < 0 ? 1 : step.y < 0 ? 2 : 3;
    const int run = m_runs[direction][m_size.indexOf(from)];
    if (headingOf(goal - from) == step && manhattan(from, goal) <= std::abs(run))
        return goal;
    return run > 0 ? std::optional(from + Cell{step.x * run, step.y * run}) : std::nullopt;
}

std::optional<Cell> OctileSearch::jump(Cell from, Cell step, Cell goal) const {
    if (step.x == 0 || step.y == 0)
        return jumpStraight(from, step, goal);
    const Cell across{step.x, 0}, along{0, step.y};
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
    m_visits[m_size.indexOf(from)] = {++m_search, from, 0};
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
            const auto next =
                worthTrying(cell, headingOf(cell - here.parent), step) ? jump(cell, step, to) : std::nullopt;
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
    for (Cell cell = end; m_visits[m_size.indexOf(cell)].parent != cell; path.turns.push_back(cell)) {
        const Cell parent = m_visits[m_size.indexOf(cell)].parent;
        const Cell way = std::exchange(cell, parent) - parent;
        (way.x != 0 && way.y != 0 ? path.diagonalSteps : path.straightSteps) +=
            std::max(std::abs(way.x), std::abs(way.y));
    }
    std::ranges::reverse(path.turns);
    return path;
}

} // namespace fuseyard
