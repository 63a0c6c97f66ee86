#include "gamecore/games/bombeirb/generation/floor_plan.h"

#include "gamecore/generation/symmetry.h"

namespace fuseyard::bombeirb {

using namespace generation;

namespace {

/// Returns the walls that could divide an area into two rooms with sides of at least `leastSide`. They lie at odd
/// offsets, so that rooms have odd sides and a middle cell.
std::vector<QRect> dividingWalls(const QRect& area, bool isUpright, int leastSide, const CellSet& avoided) {
    std::vector<QRect> walls;
    const int length = isUpright ? area.width() : area.height();
    for (int offset = leastSide; offset < length - leastSide; offset += 2) {
        const QRect wall = isUpright ? QRect(area.left() + offset, area.top(), 1, area.height())
                                     : QRect(area.left(), area.top() + offset, area.width(), 1);
        bool isClear = true;
        forEachCellIn(wall, [&](Cell cell) { isClear = isClear && !avoided.contains(cell); });
        if (isClear)
            walls.push_back(wall);
    }
    return walls;
}

/// This is a binary space partition.
std::vector<QRect> divideIntoRooms(const QRect& whole, const CellSet& avoided, Dice& dice) {
    constexpr int largestHall = 80;
    constexpr int narrowestRoom = 3;
    std::vector<QRect> rooms;
    std::vector<QRect> areas{whole};
    while (!areas.empty()) {
        const QRect area = areas.back();
        areas.pop_back();
        const int largestRoom = dice.between(36, 64);
        const int leastSide = dice.chance(80) ? narrowestRoom + 2 : narrowestRoom;
        const bool isUpright = area.width() + dice.between(-2, 2) > area.height();
        std::vector<QRect> walls = dividingWalls(area, isUpright, leastSide, avoided);
        if (walls.empty())
            walls = dividingWalls(area, !isUpright, leastSide, avoided);
        if (walls.empty() && area.width() * area.height() > largestHall)
            walls = dividingWalls(area, isUpright, narrowestRoom, CellSet());
        if (walls.empty() || area.width() * area.height() <= largestRoom) {
            rooms.push_back(area);
            continue;
        }
        const QRect wall = dice.pick(walls);
        const QPoint across = wall.width() == 1 ? QPoint(1, 0) : QPoint(0, 1);
        areas.emplace_back(area.topLeft(), wall.bottomRight() - across);
        areas.emplace_back(wall.topLeft() + across, area.bottomRight());
    }
    return rooms;
}

/// Returns `cells` as a room that is entered from `parent`, if the two share a wall.
std::optional<PlannedRoom> joinedTo(const PlannedRoom& parent, const QRect& cells, Dice& dice) {
    for (const Direction direction : allDirections) {
        const Cell step = offsetOf(direction);
        const QRect wall = parent.cells.translated(step.x, step.y) & cells.translated(-step.x, -step.y);
        if (wall.isEmpty())
            continue;
        // A gateway at an even offset faces an aisle between pillars. It keeps off the corners if it can.
        const int aisles = (std::max(wall.width(), wall.height()) + 1) / 2;
        const int offset = 2 * (aisles > 2 ? dice.between(1, aisles - 2) : dice.between(0, aisles - 1));
        const Cell gateway{wall.left() + offset * std::abs(step.y), wall.top() + offset * std::abs(step.x)};
        return PlannedRoom{.cells = cells, .depth = parent.depth + 1, .gateway = gateway, .inward = step};
    }
    return std::nullopt;
}

} // namespace

std::vector<PlannedRoom> planRooms(const QRect& area, Cell entrance, const CellSet& avoided, Dice& dice) {
    constexpr int branchPercent = 30;
    std::vector<QRect> unjoined = divideIntoRooms(area, avoided, dice);
    dice.shuffle(unjoined);
    const auto first = std::ranges::min_element(unjoined, {}, [&](const QRect& cells) {
        return manhattan(entrance, {std::clamp(entrance.x, cells.left(), cells.right()),
                                    std::clamp(entrance.y, cells.top(), cells.bottom())});
    });
    std::vector<PlannedRoom> rooms{{.cells = *first}};
    unjoined.erase(first);
    const auto growFrom = [&](int parent) {
        for (auto cells = unjoined.begin(); cells != unjoined.end(); ++cells) {
            if (std::optional<PlannedRoom> room = joinedTo(at(rooms, parent), *cells, dice)) {
                room->parent = parent;
                rooms.push_back(*room);
                unjoined.erase(cells);
                return true;
            }
        }
        return false;
    };
    // The tree mostly grows from its newest room, which gives a long way with a few side rooms.
    for (bool hasGrown = true; hasGrown;) {
        hasGrown = dice.chance(branchPercent) && growFrom(dice.between(0, countOf(rooms) - 1));
        for (int parent = countOf(rooms) - 1; parent >= 0 && !hasGrown; --parent)
            hasGrown = growFrom(parent);
    }
    return rooms;
}

std::vector<int> childrenOf(const std::vector<PlannedRoom>& rooms, int parent) {
    std::vector<int> children;
    for (int room = 0; room < countOf(rooms); ++room)
        if (at(rooms, room).parent == parent)
            children.push_back(room);
    return children;
}

} // namespace fuseyard::bombeirb
