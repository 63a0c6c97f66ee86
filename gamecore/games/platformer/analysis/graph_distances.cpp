#include "gamecore/games/platformer/analysis/graph_distances.h"

namespace fuseyard::platformer {

namespace {

/// Dial's queue: a list of nodes for each distance. Distances are small whole numbers, so it is quicker than a heap.
class BucketQueue {
public:
    /// `ticks` must be greater than the distance that was last taken.
    void push(Tick ticks, int node) {
        Q_ASSERT(ticks > m_ticks);
        if (ticks >= countOf(m_firstLinks))
            m_firstLinks.resize(static_cast<std::size_t>(ticks) * 2 + 1, -1);
        m_links.emplace_back(node, std::exchange(at(m_firstLinks, ticks), countOf(m_links)));
        ++m_waiting;
    }

    bool isEmpty() const { return m_waiting == 0; }

    /// Replaces `nodes` with those of the least distance, in rising order, and returns that distance.
    Tick takeNearest(std::vector<int>& nodes) {
        Q_ASSERT(!isEmpty());
        ++m_ticks;
        while (at(m_firstLinks, m_ticks) < 0)
            ++m_ticks;
        nodes.clear();
        for (int link = at(m_firstLinks, m_ticks); link >= 0; link = at(m_links, link).second)
            nodes.push_back(at(m_links, link).first);
        m_waiting -= countOf(nodes);
        std::ranges::sort(nodes);
        return m_ticks;
    }

private:
    std::vector<int> m_firstLinks;
    std::vector<std::pair<int, int>> m_links; ///< Each is a node, and the next link of its distance.
    Tick m_ticks = -1;
    int m_waiting = 0;
};

} // namespace

IncomingEdges::IncomingEdges(const JumpGraph& graph, const SearchLevel& level)
    : byNode(graph.nodes().size()), byInteractable(level.interactables().size()) {
    for (const JumpGraph::Edge& edge : graph.edges())
        at(byNode, edge.to).push_back(edge);
    for (const JumpGraph::Edge& touch : graph.touches())
        at(byInteractable, touch.to).push_back(touch);
}

void GraphDistances::measure(const IncomingEdges& incoming, std::span<const JumpGraph::Edge> targets) {
    m_entries.assign(incoming.byNode.size(), {});
    BucketQueue open;
    const auto relax = [&](const JumpGraph::Edge& edge, Tick ticksAfterEdge) {
        Entry& entry = at(m_entries, edge.from);
        const Tick ticks = edge.ticks + ticksAfterEdge;
        if (ticks < entry.ticks) {
            entry = {ticks, edge.move};
            open.push(ticks, edge.from);
        }
    };
    for (const JumpGraph::Edge& target : targets)
        relax(target, 0);
    std::vector<int> nearest;
    while (!open.isEmpty()) {
        const Tick ticks = open.takeNearest(nearest);
        for (const int node : nearest)
            if (ticks == at(m_entries, node).ticks)
                for (const JumpGraph::Edge& edge : at(incoming.byNode, node))
                    relax(edge, ticks);
    }
}

NodesLeadingTo::NodesLeadingTo(const JumpGraph& graph)
    : m_graph(graph), m_lastEdgeInto(graph.nodes().size(), -1), m_isMember(graph.nodes().size()) {
    m_earlierEdge.reserve(graph.edges().size());
    for (const JumpGraph::Edge& edge : graph.edges())
        m_earlierEdge.push_back(std::exchange(at(m_lastEdgeInto, edge.to), countOf(m_earlierEdge)));
}

void NodesLeadingTo::addTarget(int node) {
    std::vector<int> waiting;
    const auto add = [&](int member) {
        if (std::exchange(at(m_isMember, member), 1) == 0)
            waiting.push_back(member);
    };
    add(node);
    while (!waiting.empty()) {
        const int next = waiting.back();
        waiting.pop_back();
        for (int edge = at(m_lastEdgeInto, next); edge >= 0; edge = at(m_earlierEdge, edge))
            add(at(m_graph.edges(), edge).from);
    }
}

std::vector<JumpGraph::Edge> exitTouches(const IncomingEdges& incoming, const SearchLevel& level) {
    std::vector<JumpGraph::Edge> touches;
    for (int index = 0; index < countOf(level.interactables()); ++index)
        if (level.isExit(index))
            std::ranges::copy(at(incoming.byInteractable, index), std::back_inserter(touches));
    return touches;
}

} // namespace fuseyard::platformer
