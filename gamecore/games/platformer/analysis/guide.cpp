#include "gamecore/games/platformer/analysis/guide.h"

#include "gamecore/games/platformer/analysis/duel.h"
#include "gamecore/games/platformer/enemy_components.h"

namespace fuseyard::platformer {
namespace {

std::vector<JumpGraph::Edge> touchesThatMeet(const Objective& objective, const JumpGraph& graph,
                                             const SearchLevel& level) {
    std::vector<JumpGraph::Edge> touches;
    std::ranges::copy_if(graph.touches(), std::back_inserter(touches), [&](const JumpGraph::Edge& touch) {
        return objective.isExit(level.interactable(touch.to)) && graph.worthAt(touch.from) >= objective.worth;
    });
    return touches;
}

std::vector<JumpGraph::Edge> placesIn(const JumpGraph& graph, const Box& area) {
    std::vector<JumpGraph::Edge> places;
    for (int index = 0; index < countOf(graph.nodes()); ++index) {
        const HeroState& state = *at(graph.nodes(), index).state;
        if (state.body().grounded && state.box().overlaps(area))
            places.push_back(GraphDistances::targetAt(index));
    }
    return places;
}

} // namespace

Guide::Guide(const JumpGraph& graph, const SearchLevel& level, Objective objective)
    : m_graph(&graph), m_incoming(graph, level), m_objective(objective) {
    std::vector<JumpGraph::Edge> touches = touchesThatMeet(m_objective, graph, level);
    if (touches.empty()) {
        m_objective.worth = 0;
        touches = touchesThatMeet(m_objective, graph, level);
    }
    m_leadsToAnExit = !touches.empty();
    m_distancesToExit.measure(m_incoming, touches);
    for (const Entity& entity : level.content().placed)
        if (entity.has<Boss>() && entity.body().level == level.content().firstLevel)
            m_distancesToBosses[entity.get<Boss>().gate].measure(m_incoming, placesIn(graph, arenaOf(entity)));
}

const GraphDistances* Guide::distancesToBoss(TextKey gate) const {
    const auto found = m_distancesToBosses.find(gate);
    return found != m_distancesToBosses.end() ? &found->second : nullptr;
}

int Guide::nodeNear(const NodeKey& key) const {
    const int node = m_graph->find(key);
    if (node >= 0 || key.kind == NodeKey::Riding || key.kind == NodeKey::Climbing || key.kind == NodeKey::Swimming)
        return node;
    const bool keepsDetail = key.kind == NodeKey::Ground || key.kind == NodeKey::Centred;
    return m_graph->find({.cell = key.cell,
                          .detail = keepsDetail ? key.detail : 0,
                          .surroundings = key.surroundings,
                          .stage = key.stage});
}

int Guide::nodeInAnyStage(NodeKey key) const {
    const auto isSearched = [this](int node) { return node >= 0 && at(m_graph->nodes(), node).expanded; };
    int node = nodeNear(key);
    for (int stage = countOf(m_graph->stages()) - 1; stage >= 0 && !isSearched(node); --stage) {
        if (!at(m_graph->stages(), stage).isOpen)
            continue;
        key.stage = at(m_graph->stages(), stage).stage.id();
        node = nodeNear(key);
    }
    return node;
}

OwnSearch::OwnSearch(const ReachSearch& shared, const HeroState& start, const Objective& objective)
    : m_level(shared.level()), m_objective(objective), m_graph(m_level, {&start, 1}),
      m_explorer(m_graph, shared.upperBound().surfaces()) {}

void OwnSearch::advance() {
    // These are in the units of `JumpGraph::work`. One tick's share takes about half a millisecond.
    constexpr std::int64_t workOfATick = 4'000;
    constexpr std::int64_t mostWork = 4'000'000;
    const auto hasRoute = [this] {
        for (int index = 0; index < countOf(m_level.interactables()); ++index)
            if (m_objective.isExit(m_level.interactable(index)) &&
                m_graph.witnessOf(index, JumpGraph::anyCharacter, m_objective.worth))
                return true;
        return false;
    };
    if (m_guide)
        return;
    const bool hasEnded = m_explorer.explore(StageExplorer::Effort::Thorough, m_graph.work() + workOfATick, hasRoute);
    if (hasEnded || hasRoute() || m_graph.work() >= mostWork)
        m_guide.emplace(m_graph, m_level, m_objective);
}

} // namespace fuseyard::platformer
