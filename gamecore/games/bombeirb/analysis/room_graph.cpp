#include "gamecore/games/bombeirb/analysis/room_graph.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/nav/grid_search.h"

#include <set>
#include <unordered_set>

namespace fuseyard::bombeirb {

/// Where a player is in the graph, and what they have done that matters later.
struct RoomGraph::State {
    int node = 0;
    int keys = 0;
    std::vector<bool> flags;
    int parent = -1; ///< The index of the state before it.
    int door = -1;   ///< The node of the door that it came through, if any.

    /// Whether a key must be spent to step onto `target`.
    bool isLocked(const Node& target) const { return target.door && target.flag >= 0 && !at(flags, target.flag); }
};

RoomGraph::RoomGraph(std::vector<LevelGrid> grids, const World& world, Arrivals arrivals) : m_grids(std::move(grids)) {
    // This counts what could occupy a cell in any room: every bomb that players can come to own, and some monsters.
    int roaming = 0;
    for (int level = 0; level < countOf(m_grids); ++level) {
        addNodes(level);
        connect(level);
        roaming += static_cast<int>(std::ranges::count(at(m_grids, level).values, Loot::BombsUp, &CellInfo::loot));
    }
    for (const Entity& entity : world.entities) {
        roaming += entity.getOrDefault<Bomber>().bombs;
        if (!entity.has<Monster>())
            continue;
        const LevelCell where{entity.body().level, cellOf(entity)};
        m_monsters.push_back(where);
        // A monster stays in its room, but one that begins on a stone or a door may step off it into any room.
        if (at(m_grids, where.level).at(where.cell).clearable())
            ++at(m_nodes, nodeAt(where)).mostOccupied;
        else
            ++roaming;
    }
    for (Node& node : m_nodes) {
        node.mostOccupied += roaming;
        const bool isClosedDoor = node.door && !at(m_grids, node.level)[*node.door].open;
        if (isClosedDoor || !node.keys.empty())
            node.flag = m_flagCount++;
    }
    for (Node& node : m_nodes)
        if (node.door)
            node.arrivals = arrivalsOf(node.level, *node.door, arrivals);
}

int RoomGraph::nodeAt(LevelCell where) const {
    const CellMap<int>& nodes = at(m_nodeOfCell, where.level);
    return nodes.size.contains(where.cell) ? nodes[where.cell] : -1;
}

std::vector<LevelCell> RoomGraph::princesses() const {
    return cellsWhere([](LevelCell, const CellInfo& info) { return info.kind == Kind::Princess; });
}

bool RoomGraph::isOneWayDoor(LevelCell where) const {
    const CellInfo info = at(m_grids, where.level).at(where.cell);
    const auto leadsBack = [&](const CellInfo& other) { return other.isDoorTo(where.level); };
    return info.kind == Kind::Door && std::ranges::none_of(at(m_grids, info.target).values, leadsBack);
}

bool RoomGraph::hasOneWayDoor() const {
    return std::ranges::any_of(m_nodes,
                               [&](const Node& node) { return node.door && isOneWayDoor({node.level, *node.door}); });
}

void RoomGraph::addNodes(int level) {
    const LevelGrid& grid = at(m_grids, level);
    CellMap<int>& nodeOfCell = m_nodeOfCell.emplace_back(grid.size, -1);
    forEachCell(grid.size, [&](Cell cell) {
        const bool isDoor = grid[cell].kind == Kind::Door;
        if (nodeOfCell[cell] >= 0 || (!grid[cell].clearable() && !isDoor))
            return;
        nodeOfCell[cell] = countOf(m_nodes);
        m_nodes.push_back({.level = level});
        if (isDoor)
            m_nodes.back().door = cell;
        else
            fillRoom(level, cell);
    });
}

/// Floods the newest node outwards from its first cell.
void RoomGraph::fillRoom(int level, Cell first) {
    const LevelGrid& grid = at(m_grids, level);
    CellMap<int>& nodeOfCell = at(m_nodeOfCell, level);
    Node& room = m_nodes.back();
    std::vector<Cell> open{first};
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        // A box or a pickup occupies one cell, and so does whatever a box leaves behind.
        if (grid[cell].kind != Kind::Floor)
            ++room.mostOccupied;
        if (grid[cell].hasKey())
            room.keys.push_back(cell);
        for (const Direction direction : allDirections) {
            const Cell next = cell + offsetOf(direction);
            if (grid.at(next).clearable() && nodeOfCell[next] < 0) {
                nodeOfCell[next] = nodeOfCell[first];
                open.push_back(next);
            }
        }
    }
}

void RoomGraph::connect(int level) {
    const LevelGrid& grid = at(m_grids, level);
    std::set<std::pair<int, int>> edges;
    forEachCell(grid.size, [&](Cell cell) {
        const int own = nodeAt({level, cell});
        if (own < 0)
            return;
        for (const Direction direction : allDirections) {
            const Cell next = cell + offsetOf(direction);
            const int other = nodeAt({level, next});
            if (other >= 0 && other != own && edges.emplace(own, other).second)
                at(m_nodes, own).neighbours.push_back(other);
            if (grid.at(next).kind == Kind::Princess)
                at(m_nodes, own).princesses.push_back(next);
        }
    });
}

/// A node of -1 among the results stands for an arrival that the graph cannot follow.
std::vector<int> RoomGraph::arrivalsOf(int level, Cell door, Arrivals arrivals) const {
    const int target = at(m_grids, level)[door].target;
    const LevelGrid& grid = at(m_grids, target);
    if (target == level)
        return {nodeAt({level, door})};
    const auto back = std::ranges::find_if(grid.values, [&](const CellInfo& info) { return info.isDoorTo(level); });
    if (back != grid.values.end())
        return {at(m_nodeOfCell, target).values[static_cast<std::size_t>(back - grid.values.begin())]};

    std::map<int, int> cellsMet; // By room.
    std::optional<Cell> lastTested;
    const auto endsTheSearch = [&](Cell cell) {
        // `nearestCell` may ask about a cell twice in a row.
        if (!grid[cell].clearable() || lastTested == cell)
            return false;
        lastTested = cell;
        const int room = nodeAt({target, cell});
        if (arrivals == Arrivals::AnyPossible) {
            ++cellsMet[room];
            return cellsMet[room] > at(m_nodes, room).mostOccupied;
        }
        const bool isFree =
            grid[cell].kind == Kind::Floor && std::ranges::count(m_monsters, LevelCell{target, cell}) == 0;
        if (isFree)
            ++cellsMet[room];
        return isFree;
    };
    const bool hasFreeCell = nearestCell(grid.size, door, endsTheSearch).has_value();
    std::vector<int> nodes;
    // On a level without a free cell the player stands on whatever is there, and could step off it into anything.
    if (!hasFreeCell && arrivals == Arrivals::AnyPossible)
        nodes.push_back(-1);
    for (const auto& [room, count] : cellsMet)
        nodes.push_back(room);
    return nodes;
}

RoomGraph::Exploration RoomGraph::explore(LevelCell from, int keys, int mostStates, Extent extent) const {
    constexpr int mostFlagsInAllStates = 1 << 28;
    Exploration result{std::nullopt, std::vector<bool>(m_nodes.size())};
    // `states` is also the queue, and `seen` holds indices into it.
    std::vector<State> states;
    const auto hash = [&](int index) {
        const State& state = at(states, index);
        return qHashMulti(std::hash<std::vector<bool>>()(state.flags), state.node, state.keys);
    };
    const auto equal = [&](int first, int second) {
        const State& a = at(states, first);
        const State& b = at(states, second);
        return a.node == b.node && a.keys == b.keys && a.flags == b.flags;
    };
    std::unordered_set<int, decltype(hash), decltype(equal)> seen(0, hash, equal);
    const auto arrive = [&](State state) {
        if (state.node < 0) {
            result.complete = false;
            return;
        }
        // Arriving on a door opens it, and arriving in a room gains its keys.
        const Node& node = at(m_nodes, state.node);
        if (node.flag >= 0 && !at(state.flags, node.flag)) {
            at(state.flags, node.flag) = true;
            state.keys += countOf(node.keys);
        }
        at(result.reached, state.node) = true;
        states.push_back(std::move(state));
        if (!seen.insert(countOf(states) - 1).second)
            states.pop_back();
    };

    arrive({.node = nodeAt(from), .keys = keys, .flags = std::vector<bool>(static_cast<std::size_t>(m_flagCount))});
    mostStates = std::min(mostStates, mostFlagsInAllStates / (m_flagCount + 1));
    for (int index = 0; index < countOf(states) && (extent == Extent::Everything || !result.objective); ++index) {
        const Node& node = at(m_nodes, at(states, index).node);
        if (!node.princesses.empty() && !result.objective)
            result.objective = firstObjective(states, index, keys);
        for (const int neighbour : node.neighbours) {
            if (countOf(states) > mostStates) {
                result.complete = false;
                return result;
            }
            State next{
                .node = neighbour, .keys = at(states, index).keys, .flags = at(states, index).flags, .parent = index};
            const Node& target = at(m_nodes, neighbour);
            if (!target.door) {
                arrive(std::move(next));
                continue;
            }
            if (next.isLocked(target)) {
                if (next.keys <= 0)
                    continue;
                --next.keys;
                at(next.flags, target.flag) = true;
            }
            next.door = neighbour;
            at(result.reached, neighbour) = true;
            for (const int arrival : target.arrivals) {
                next.node = arrival;
                arrive(next);
            }
        }
    }
    return result;
}

/// The path to the state `last` assumes that the player takes all keys of the first room, but a real player should
/// fetch only those that are needed. The fewest keys in hand at any later door is how many the path can do without.
Objective RoomGraph::firstObjective(const std::vector<State>& states, int last, int keysInHand) const {
    std::vector<const State*> path;
    for (int index = last; index >= 0; index = at(states, index).parent)
        path.push_back(&at(states, index));
    std::ranges::reverse(path);
    const auto firstDoor = std::ranges::find_if(path, [](const State* state) { return state->door >= 0; });
    if (firstDoor == path.end())
        return {Objective::Princess, at(m_nodes, path.back()->node).princesses};

    const State& here = **(firstDoor - 1);
    int spareKeys = here.keys;
    for (auto state = firstDoor; state != path.end(); ++state) {
        const State& before = **(state - 1);
        const bool spendsAKey = (*state)->door >= 0 && before.isLocked(at(m_nodes, (*state)->door));
        spareKeys = std::min(spareKeys, before.keys - (spendsAKey ? 1 : 0));
    }
    const int keysLyingHere = here.keys - keysInHand;
    if (keysLyingHere > spareKeys)
        return {Objective::Key, at(m_nodes, here.node).keys};
    return {Objective::Door, {at(m_nodes, (*firstDoor)->door).door.value_or(Cell())}};
}

bool RoomGraph::isEntered(const Exploration& exploration, LevelCell where) const {
    const int node = nodeAt(where);
    return node >= 0 && at(exploration.reached, node);
}

bool RoomGraph::isReached(const Exploration& exploration, LevelCell where) const {
    if (isEntered(exploration, where))
        return true;
    const auto isNeighbourEntered = [&](Direction direction) {
        return isEntered(exploration, {where.level, where.cell + offsetOf(direction)});
    };
    return !at(m_grids, where.level).at(where.cell).clearable() &&
           std::ranges::any_of(allDirections, isNeighbourEntered);
}

} // namespace fuseyard::bombeirb
