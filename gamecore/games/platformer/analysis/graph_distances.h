#pragma once

#include "gamecore/games/platformer/analysis/jump_graph.h"

namespace fuseyard::platformer {

/// The edges of a `JumpGraph`, grouped by what they lead to.
struct IncomingEdges {
    IncomingEdges() = default;
    IncomingEdges(const JumpGraph& graph, const SearchLevel& level);

    std::vector<std::vector<JumpGraph::Edge>> byNode;
    std::vector<std::vector<JumpGraph::Edge>> byInteractable;
};

/// The ticks from every node of a `JumpGraph` to the nearest of some targets. It runs Dijkstra's algorithm backwards
/// from the targets.
class GraphDistances {
public:
    /// The distance of a node from which no target can be reached. Adding a real distance to it does not overflow.
    static constexpr Tick never = std::numeric_limits<Tick>::max() / 2;

    /// The shortest way on from one node.
    struct Entry {
        Tick ticks = never;
        int firstMove = -1;
    };

    /// Returns the target of being at a node.
    static JumpGraph::Edge targetAt(int node) { return {.from = node, .move = -1}; }

    /// Each target is given as the last edge that leads to it. Its `to` does not matter.
    void measure(const IncomingEdges& incoming, std::span<const JumpGraph::Edge> targets);

    /// `node` may be -1, from which nothing can be reached.
    Entry from(int node) const { return hasIndex(m_entries, node) ? at(m_entries, node) : Entry(); }

private:
    std::vector<Entry> m_entries;
};

/// The nodes of a `JumpGraph` from which its edges lead to one of some targets.
class NodesLeadingTo {
public:
    explicit NodesLeadingTo(const JumpGraph& graph);

    void addTarget(int node);
    bool contains(int node) const { return at(m_isMember, node) != 0; }

private:
    const JumpGraph& m_graph;
    std::vector<int> m_lastEdgeInto; ///< For each node, an index of the graph's edges, or -1.
    std::vector<int> m_earlierEdge;  ///< For each edge, the one before it that leads to the same node, or -1.
    std::vector<std::uint8_t> m_isMember;
};

/// Returns the edges by which a hero touches a goal, or enters a door to another level.
std::vector<JumpGraph::Edge> exitTouches(const IncomingEdges& incoming, const SearchLevel& level);

} // namespace fuseyard::platformer
