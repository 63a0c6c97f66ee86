#include "gamecore/games/platformer/analysis/distances.h"

#include "gamecore/base/indexing.h"

#include <queue>

namespace fuseyard::platformer {

Distances::Index::Index(const Exploration& exploration)
    : edgesTo(exploration.graph().nodes().size()), touchesOf(exploration.course().fixtures().size()) {
    for (const JumpGraph::Edge& edge : exploration.graph().edges())
        at(edgesTo, edge.to).push_back(edge);
    for (const JumpGraph::Edge& touch : exploration.graph().touches())
        at(touchesOf, touch.to).push_back(touch);
}

void Distances::measure(const Index& index, std::span<const JumpGraph::Edge> ends) {
    m_ways.assign(index.edgesTo.size(), {});
    std::priority_queue<std::pair<Tick, int>, std::vector<std::pair<Tick, int>>, std::greater<>> open;
    const auto offer = [&](const JumpGraph::Edge& edge, Tick beyond) {
        if (Way& way = at(m_ways, edge.from); beyond + edge.ticks < way.ticks) {
            way = {beyond + edge.ticks, edge.move};
            open.emplace(way.ticks, edge.from);
        }
    };
    for (const JumpGraph::Edge& end : ends)
        offer(end, 0);
    while (!open.empty()) {
        const auto [ticks, node] = open.top();
        open.pop();
        if (ticks == at(m_ways, node).ticks)
            for (const JumpGraph::Edge& edge : at(index.edgesTo, node))
                offer(edge, ticks);
    }
}

} // namespace fuseyard::platformer
