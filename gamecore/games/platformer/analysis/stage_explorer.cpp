#include "gamecore/games/platformer/analysis/stage_explorer.h"

namespace fuseyard::platformer {

StageExplorer::StageExplorer(JumpGraph& graph, const SurfaceGrid& surfaces) : m_graph(graph), m_surfaces(surfaces) {
    for (const JumpGraph::StageEntry& entry : graph.stages())
        m_knownFacts.insert(entry.stage.facts.begin(), entry.stage.facts.end());
}

int StageExplorer::bestStage(const std::function<bool(int)>& wanted) const {
    const auto progressOf = [this](int stage) { return at(m_graph.stages(), stage).stage.progress; };
    int best = -1;
    for (int stage = 0; stage < countOf(m_graph.stages()); ++stage)
        if ((best < 0 || progressOf(stage) > progressOf(best)) && wanted(stage))
            best = stage;
    return best;
}

bool StageExplorer::isNovel(int stage) const {
    const auto isKnown = [this](std::uint64_t fact) { return m_knownFacts.contains(fact); };
    return !std::ranges::all_of(at(m_graph.stages(), stage).stage.facts, isKnown);
}

void StageExplorer::open(int stage) {
    const std::vector<std::uint64_t>& facts = at(m_graph.stages(), stage).stage.facts;
    m_knownFacts.insert(facts.begin(), facts.end());
    m_graph.openStage(stage);
}

bool StageExplorer::openAnother(Effort effort) {
    if (effort == Effort::Novel && m_stagesSeen == countOf(m_graph.stages()))
        return false;
    const int stage = bestStage(
        [&](int each) { return !at(m_graph.stages(), each).isOpen && (effort == Effort::Thorough || isNovel(each)); });
    if (stage >= 0)
        open(stage);
    else
        m_stagesSeen = countOf(m_graph.stages());
    return stage >= 0;
}

bool StageExplorer::isNearMissingGround(const JumpGraph::Node& node) const {
    constexpr Cell range{11, 8};
    const Cell feet = feetCell(node.state->box());
    for (int y = feet.y - range.y; y <= feet.y + range.y; ++y)
        for (int x = feet.x - range.x; x <= feet.x + range.x; ++x)
            if (m_surfaces.isOpen({x, y}) && m_surfaces.at({x, y}).hasFloor &&
                !m_stoodCells.contains(m_surfaces.size().indexOf({x, y})))
                return true;
    return false;
}

bool StageExplorer::refineAnother() {
    m_nodesRefined.resize(m_graph.stages().size());
    const auto hasNodesLeft = [this](int stage) {
        const JumpGraph::StageEntry& entry = at(m_graph.stages(), stage);
        return entry.isOpen && at(m_nodesRefined, stage) < countOf(entry.nodes);
    };
    const int stage = bestStage(hasNodesLeft);
    if (stage < 0)
        return false;
    if (std::exchange(m_refinedStage, stage) != stage) {
        m_stoodCells.clear();
        m_nodesMarked = 0;
    }
    const std::vector<int>& nodes = at(m_graph.stages(), stage).nodes;
    for (; m_nodesMarked < countOf(nodes); ++m_nodesMarked) {
        const HeroState& state = *at(m_graph.nodes(), at(nodes, m_nodesMarked)).state;
        if (state.body().grounded && m_surfaces.size().contains(feetCell(state.box())))
            m_stoodCells.insert(m_surfaces.size().indexOf(feetCell(state.box())));
    }
    const int index = at(nodes, at(m_nodesRefined, stage));
    ++at(m_nodesRefined, stage);
    const JumpGraph::Node& node = at(m_graph.nodes(), index);
    if (node.untried.any() && isNearMissingGround(node))
        m_graph.refine(index);
    return true;
}

bool StageExplorer::exploreGreedily(std::int64_t workLimit, const std::function<bool()>& isEnough,
                                    const Progress& progress) {
    constexpr std::int64_t workOfASlice = 20'000;
    while (m_graph.work() < workLimit && !isEnough()) {
        const bool isExhausted = m_graph.expand(m_graph.work() + workOfASlice, {});
        progress.report(m_graph.work(), workLimit);
        if (!openAnother(Effort::Novel) && isExhausted)
            break;
    }
    return isEnough();
}

bool StageExplorer::explore(Effort effort, std::int64_t workLimit, const std::function<bool()>& isEnough,
                            const Progress& progress) {
    m_workAtLastStep = m_graph.work();
    while (m_graph.expand(workLimit, progress)) {
        if (isEnough && isEnough())
            return true;
        const std::int64_t workOfStep = m_graph.work() - std::exchange(m_workAtLastStep, m_graph.work());
        if (effort == Effort::Thorough)
            m_refiningLead += m_lastStepRefined ? workOfStep : -workOfStep;
        m_lastStepRefined = false;
        if (openAnother(Effort::Novel))
            continue;
        if (effort == Effort::Novel)
            return true;
        if (m_graph.work() >= workLimit)
            return false;
        if (m_refiningLead >= 0 && openAnother(Effort::Thorough))
            continue;
        m_lastStepRefined = refineAnother();
        if (!m_lastStepRefined && !openAnother(Effort::Thorough))
            return true;
    }
    return false;
}

} // namespace fuseyard::platformer
