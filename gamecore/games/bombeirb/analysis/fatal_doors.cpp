#include "gamecore/games/bombeirb/analysis/fatal_doors.h"

#include "gamecore/base/indexing.h"

#include <set>

namespace fuseyard::bombeirb {
namespace {

/// The search behind `findFatalDoors`.
class FatalDoorSearch {
public:
    explicit FatalDoorSearch(const RoomGraph& rooms) : m_nodes(rooms.nodes()) {}

    std::vector<Itinerary> run(int startNode, const Progress& progress) {
        constexpr int mostStates = 4000;
        constexpr std::size_t mostEntriesInAllStates = 1 << 20;
        add({.node = startNode}, -1, -1);
        int expanded = 0;
        while (expanded < countOf(m_states) && countOf(m_states) < mostStates && m_entries < mostEntriesInAllStates) {
            progress.report(expanded, mostStates);
            expand(expanded);
            ++expanded;
        }

        const std::vector<bool> canWin = winnableStates(expanded);
        std::vector<Itinerary> found;
        std::set<int> doors;
        for (const Edge& edge : m_edges)
            if (edge.door >= 0 && at(canWin, edge.from) && !at(canWin, edge.to) && doors.insert(edge.door).second)
                found.push_back(itineraryThrough(edge));
        return found;
    }

private:
    /// Where a player is, and what they have done.
    struct Position {
        int node = 0;
        int keys = 0;
        std::map<int, int> done = {}; ///< By node: how many keys of a room are taken, or 1 for a door that was opened.

        auto operator<=>(const Position&) const = default;
    };
    /// A move between two states. One that stays in its node takes a key.
    struct Edge {
        int from = -1;
        int to = 0;
        int door = -1; ///< The node of the door that it goes through, if any.
    };
    struct Visited {
        const Position* position = nullptr;
        Edge arrival;
        std::vector<int> predecessors = {};
    };

    void add(Position position, int from, int door) {
        if (position.node < 0)
            return;
        // Arriving on a door opens it.
        if (isClosedDoor(position.node))
            position.done[position.node] = 1;
        const auto [entry, isNew] = m_indices.try_emplace(std::move(position), countOf(m_states));
        const Edge edge{from, entry->second, door};
        if (isNew) {
            m_states.push_back({&entry->first, edge});
            m_entries += entry->first.done.size();
        }
        if (from < 0)
            return;
        m_edges.push_back(edge);
        at(m_states, edge.to).predecessors.push_back(from);
    }

    bool isClosedDoor(int node) const { return at(m_nodes, node).door && at(m_nodes, node).flag >= 0; }

    void expand(int index) {
        const Position& position = *at(m_states, index).position;
        const RoomGraph::Node& node = at(m_nodes, position.node);
        const int keysTaken = position.done.contains(position.node) ? position.done.at(position.node) : 0;
        if (keysTaken < countOf(node.keys)) {
            Position next = position;
            ++next.keys;
            ++next.done[position.node];
            add(std::move(next), index, -1);
        }
        for (const int neighbour : node.neighbours)
            stepOnto(neighbour, position, index);
    }

    void stepOnto(int target, Position position, int from) {
        if (!at(m_nodes, target).door) {
            position.node = target;
            add(std::move(position), from, -1);
            return;
        }
        if (isClosedDoor(target) && !position.done.contains(target)) {
            if (position.keys == 0)
                return;
            --position.keys;
            position.done[target] = 1;
        }
        for (const int arrival : at(m_nodes, target).arrivals) {
            position.node = arrival;
            add(position, from, target);
        }
    }

    std::vector<bool> winnableStates(int expanded) const {
        std::vector<bool> canWin(m_states.size());
        std::vector<int> open;
        const auto mark = [&](int index) {
            if (!at(canWin, index))
                open.push_back(index);
            at(canWin, index) = true;
        };
        for (int index = 0; index < countOf(m_states); ++index)
            if (index >= expanded || !at(m_nodes, at(m_states, index).position->node).princesses.empty())
                mark(index);
        while (!open.empty()) {
            const int index = open.back();
            open.pop_back();
            std::ranges::for_each(at(m_states, index).predecessors, mark);
        }
        return canWin;
    }

    Itinerary itineraryThrough(const Edge& last) const {
        Itinerary errands;
        for (Edge edge = last; edge.from >= 0; edge = at(m_states, edge.from).arrival) {
            const Position& before = *at(m_states, edge.from).position;
            const Position& after = *at(m_states, edge.to).position;
            if (edge.door >= 0)
                errands.push_back({{Objective::Door, {at(m_nodes, edge.door).door.value_or(Cell())}}, after.keys});
            else if (after.keys > before.keys)
                errands.push_back({{Objective::Key, at(m_nodes, after.node).keys}, after.keys});
        }
        std::ranges::reverse(errands);
        return errands;
    }

    const std::vector<RoomGraph::Node>& m_nodes;
    std::map<Position, int> m_indices;
    std::vector<Visited> m_states; ///< In the order in which they were found, which is breadth first.
    std::vector<Edge> m_edges;
    std::size_t m_entries = 0;
};

} // namespace

std::vector<Itinerary> findFatalDoors(const RoomGraph& rooms, LevelCell start, const Progress& progress) {
    return FatalDoorSearch(rooms).run(rooms.nodeAt(start), progress);
}

} // namespace fuseyard::bombeirb
