#include "gamecore/games/bombeirb/analysis/obstruction.h"

#include "gamecore/base/indexing.h"

namespace fuseyard::bombeirb {
namespace {

QString describeCell(LevelCell where) {
    return phrase("%1, %2 of level %3", where.cell.x, where.cell.y, where.level + 1);
}

/// The same levels with every door open. The keys are left out, which keeps the search small.
std::vector<LevelGrid> withAllDoorsOpen(std::vector<LevelGrid> grids) {
    for (LevelGrid& grid : grids) {
        for (CellInfo& info : grid.values) {
            if (info.hasKey())
                info = {};
            else
                info.open = true;
        }
    }
    return grids;
}

/// Searches the room graph again with all doors open. If that finds no princess either, the walls are to blame, and
/// otherwise the keys are.
class RoomExplainer {
public:
    RoomExplainer(const RoomGraph& rooms, const RoomGraph::Exploration& found, const World& world, LevelCell start)
        : m_rooms(rooms), m_found(found), m_start(start),
          m_openRooms(withAllDoorsOpen(rooms.grids()), world, RoomGraph::Arrivals::AnyPossible),
          m_foundIfOpen(m_openRooms.explore(start, 0, std::numeric_limits<int>::max(), RoomGraph::Extent::Everything)) {
    }

    Obstruction explain() const {
        if (m_foundIfOpen.objective)
            return blameKeys(blockingDoor());
        const std::vector<LevelCell> princesses = m_rooms.princesses();
        Q_ASSERT(!princesses.empty());
        return blameWalls(princesses.front());
    }

private:
    bool isEnteredIfOpen(LevelCell where) const { return m_openRooms.isEntered(m_foundIfOpen, where); }

    Obstruction blameWalls(LevelCell princess) const {
        const auto isEnteredOnHerLevel = [&](LevelCell where, const CellInfo&) {
            return where.level == princess.level && isEnteredIfOpen(where);
        };
        if (m_openRooms.cellsWhere(isEnteredOnHerLevel).empty())
            return {phrase("no door that can be reached leads to level %1, where the princess is", princess.level + 1),
                    princess,
                    {blockerAt(phrase("Princess, to whose level no door leads"), princess)}};
        Obstruction walls{phrase("stones and trees cut off the princess at %1", describeCell(princess)), princess};
        if (const std::optional<LevelCell> wall = wallNearest(princess)) {
            const bool isTree = at(m_rooms.grids(), wall->level)[wall->cell].kind == Kind::Tree;
            walls.blockers.push_back(blockerAt(isTree ? phrase("Tree in the way") : phrase("Stone in the way"), *wall));
        }
        walls.blockers.push_back(blockerAt(phrase("Princess"), princess));
        return walls;
    }

    /// Of the stones and trees that a player gets next to, returns the nearest to `target`.
    std::optional<LevelCell> wallNearest(LevelCell target) const {
        const std::vector<LevelCell> walls = m_openRooms.cellsWhere([&](LevelCell where, const CellInfo& info) {
            return where.level == target.level && (info.kind == Kind::Stone || info.kind == Kind::Tree) &&
                   m_openRooms.isReached(m_foundIfOpen, where);
        });
        if (walls.empty())
            return std::nullopt;
        return std::ranges::min(walls, {}, [&](LevelCell wall) { return manhattan(wall.cell, target.cell); });
    }

    /// The first closed door that a player gets to but never opens, or else the last that they get to.
    LevelCell blockingDoor() const {
        const std::vector<LevelCell> doors = m_rooms.cellsWhere([&](LevelCell where, const CellInfo& info) {
            return info.kind == Kind::Door && !info.open && m_rooms.isReached(m_found, where);
        });
        for (const LevelCell door : doors)
            if (!m_rooms.isEntered(m_found, door))
                return door;
        return doors.empty() ? m_start : doors.back();
    }

    Obstruction blameKeys(LevelCell door) const {
        const std::vector<LevelCell> keys =
            m_rooms.cellsWhere([](LevelCell, const CellInfo& info) { return info.hasKey(); });
        const auto missed = std::ranges::find_if(keys, [&](LevelCell key) { return !m_rooms.isEntered(m_found, key); });
        Obstruction result{
            .reason = {}, .obstacle = door, .blockers = {blockerAt(phrase("Closed door"), door)}, .lacksKeys = true};
        if (keys.empty()) {
            result.reason = phrase("there is no key for the closed door at %1", describeCell(door));
        } else if (missed == keys.end()) {
            result.reason = phrase("there are too few keys for the closed doors on the way, such as the one at %1",
                                   describeCell(door));
        } else {
            result.reason = describeMissedKey(*missed, door, keys.size() == 1);
            result.blockers.push_back(blockerAt(phrase("Key out of reach"), *missed));
        }
        return result;
    }

    QString describeMissedKey(LevelCell missed, LevelCell blocking, bool isOnlyKey) const {
        const QString key = describeCell(missed);
        const QString door = describeCell(blocking);
        if (!isEnteredIfOpen(missed))
            return phrase("the key at %1 is cut off, and the closed door at %2 needs it", key, door);
        if (isOnlyKey)
            return phrase("the only key, at %1, lies behind its own door at %2", key, door);
        return phrase("the key at %1 lies behind the closed door at %2, for which no key is left", key, door);
    }

    const RoomGraph& m_rooms;
    const RoomGraph::Exploration& m_found;
    LevelCell m_start;
    RoomGraph m_openRooms;
    RoomGraph::Exploration m_foundIfOpen;
};

} // namespace

Blocker blockerAt(const QString& label, LevelCell where) {
    return {label, where.level, boxOf(where.cell)};
}

Obstruction explainRooms(const RoomGraph& rooms, const RoomGraph::Exploration& found, const World& world,
                         LevelCell start) {
    Q_ASSERT(found.complete && !found.objective);
    return RoomExplainer(rooms, found, world, start).explain();
}

Obstruction explainBoxes(const ExhaustiveResult& search, LevelCell start) {
    Q_ASSERT(search.complete && !search.moves);
    if (search.blockingBoxes.empty())
        return {phrase("however the boxes are pushed and blasted, a box or a one-way door ends "
                       "up between the player and the princess"),
                start};
    const LevelCell box = search.blockingBoxes.back();
    return {phrase("the box at %1 can be neither pushed nor blasted without killing the player", describeCell(box)),
            box,
            {blockerAt(phrase("Box that cannot be cleared"), box)}};
}

Obstruction explainPlug(LevelCell box) {
    return {phrase("the box at %1 blocks the door by which they arrive, where no bomb can be laid", describeCell(box)),
            box,
            {blockerAt(phrase("Box that blocks the door"), box)}};
}

} // namespace fuseyard::bombeirb
