#include "gamecore/games/platformer/analysis/graph_distances.h"

namespace fuseyard::platformer {

IncomingEdges::IncomingEdges(const JumpGraph& graph, const SearchLevel& level)
    : byNode(graph.nodes().size()), byInteractable(level.interactables().size()) {
    for (const JumpGraph::Edge& edge : graph.edges())
        at(byNode, edge.to).push_back(edge);
    for (const JumpGraph::Edge& touch : graph.touches())
        at(byInteractable, touch.to).push_back(touch);
}

void GraphDistances::measure(const IncomingEdges& incoming, std::span<const JumpGraph::Edge> targets) {
    m_entries.assign(incoming.byNode.size(), {});
    MinQueue<Tick> open;
    const auto relax = [&](const JumpGraph::Edge& edge, Tick ticksAfterEdge) {
        Entry& entry = at(m_entries, edge.from);
        const Tick ticks = edge.ticks + ticksAfterEdge;
        if (ticks < entry.ticks) {
            entry = {ticks, edge.move};
            open.emplace(ticks, edge.from);
        }
    };
    for (const JumpGraph::Edge& target : targets)
        relax(target, 0);
    while (!open.empty()) {
        const auto [ticks, node] = open.top();
        open.pop();
        if (ticks != at(m_entries, node).ticks)
            continue;
        for (const JumpGraph::Edge& edge : at(incoming.byNode, node))
            relax(edge, ticks);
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
