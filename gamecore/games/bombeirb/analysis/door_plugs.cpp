#include "gamecore/games/bombeirb/analysis/door_plugs.h"

#include <set>

namespace fuseyard::bombeirb {
namespace {

bool canPushBox(const LevelGrid& grid, Cell from, Direction direction) {
    const Cell box = from + offsetOf(direction);
    return grid.at(box).kind == Kind::Box && grid.at(box + offsetOf(direction)).kind == Kind::Floor;
}

/// Whether one more box beside the door could leave no way off it.
bool canBePlugged(LevelGrid grid, Cell door) {
    for (const Direction direction : allDirections) {
        const Cell next = door + offsetOf(direction);
        if (grid.at(next).kind == Kind::Floor) {
            grid[next] = {Kind::Box};
            return !plugsOf(grid, door).empty();
        }
    }
    return false;
}

/// A level after some pushes.
struct PushedLevel {
    LevelGrid grid;
    Cell player;
    Plugging plugging = {};

    /// Walks to a push, picking up what lies on the way, and makes it.
    void push(const PathTree& area, Cell from, Direction direction) {
        for (Cell cell = from; cell != player; cell = area.before(cell))
            grid[cell] = {};
        player = from + offsetOf(direction);
        grid[player + offsetOf(direction)] = std::exchange(grid[player], {});
        if (plugging.pushes.empty())
            plugging.origin = player;
        plugging.pushes.push_back({from, PlanStep::Enter, direction});
    }

    /// The first push may be of any box, and all others are of the same one.
    bool mayPush(Cell from, Direction direction) const {
        return canPushBox(grid, from, direction) &&
               (plugging.pushes.empty() ||
                from + offsetOf(direction) == player + offsetOf(plugging.pushes.back().direction));
    }
};

} // namespace

std::vector<Cell> plugsOf(const LevelGrid& grid, Cell door) {
    Q_ASSERT(grid[door].kind == Kind::Door);
    std::vector<Cell> plugs;
    for (const Direction direction : allDirections) {
        const Cell next = door + offsetOf(direction);
        if (grid.at(next).walkable() || canPushBox(grid, door, direction))
            return {};
        if (grid.at(next).kind == Kind::Box)
            plugs.push_back(next);
    }
    return plugs;
}

std::optional<Plugging> findPlugging(const LevelGrid& grid, Cell from, Cell door) {
    std::int64_t cellsLeft = 100'000;
    if (!canBePlugged(grid, door))
        return std::nullopt;
    std::set<std::array<int, 5>> seen; // Where the box began, and its last push.
    for (std::deque<PushedLevel> open{{grid, from}}; !open.empty(); open.pop_front()) {
        const PushedLevel& level = open.front();
        const PathTree area = pathsFrom(level.grid, level.player);
        for (const Cell cell : area.cells) {
            for (const Direction direction : allDirections) {
                if (!level.mayPush(cell, direction))
                    continue;
                cellsLeft -= std::ssize(grid.values);
                if (cellsLeft < 0)
                    return std::nullopt;
                PushedLevel next = level;
                next.push(area, cell, direction);
                if (!plugsOf(next.grid, door).empty())
                    return next.plugging;
                const Cell origin = next.plugging.origin;
                if (seen.insert({origin.x, origin.y, cell.x, cell.y, static_cast<int>(direction)}).second)
                    open.push_back(std::move(next));
            }
        }
    }
    return std::nullopt;
}

} // namespace fuseyard::bombeirb
