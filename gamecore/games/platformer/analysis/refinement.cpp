#include "gamecore/games/platformer/analysis/refinement.h"

namespace fuseyard::platformer {

Refinement::Refinement(JumpGraph& graph, MissingTargets& missing, int character, std::function<bool()> expand)
    : m_graph(graph), m_missing(missing), m_character(character), m_expand(std::move(expand)) {
    m_canExpand = m_expand();
}

void Refinement::addNewNodes() {
    for (; m_nodesSeen < countOf(m_graph.summaries()); ++m_nodesSeen) {
        const JumpGraph::NodeSummary& node = at(m_graph.summaries(), m_nodesSeen);
        if (node.character == JumpGraph::anyCharacter || node.character == m_character)
            m_candidates.push_back({m_nodesSeen, node.feet});
    }
}

void Refinement::refine(int candidate) {
    const int index = at(m_candidates, candidate).node;
    const JumpGraph::Node& node = at(m_graph.nodes(), index);
    if (!node.expanded || std::exchange(at(m_candidates, candidate).isRefined, true))
        return;
    const MoveSet moves = m_missing.promisingMoves(node);
    if (moves.none())
        return;
    // The nodes of every character had their fine moves in the first round.
    if (node.character == m_character)
        m_graph.refine(index, moves);
    if (m_character != JumpGraph::anyCharacter)
        m_graph.trySpecial(index, moves, m_character);
    m_canExpand = m_expand();
}

bool Refinement::approach(int interactable, Cell place, std::int64_t patience, std::int64_t workLimit) {
    if (m_graph.witnessOf(interactable, m_character))
        return true;
    if (!m_canExpand || m_graph.work() >= workLimit)
        return false;
    addNewNodes();
    std::erase_if(m_candidates, [](const Candidate& candidate) { return candidate.isRefined; });
    std::vector<std::pair<int, int>> distances;
    distances.reserve(m_candidates.size());
    for (const Candidate& candidate : m_candidates)
        distances.emplace_back(manhattan(place, candidate.feet), countOf(distances));
    int queued = countOf(distances);
    MinQueue<int> nearestFirst({}, std::move(distances));
    int bestDistance = std::numeric_limits<int>::max();
    std::int64_t givesUpAt = workLimit;
    while (!m_graph.witnessOf(interactable, m_character)) {
        if (!m_canExpand || m_graph.work() >= givesUpAt)
            return false;
        addNewNodes();
        for (; queued < countOf(m_candidates); ++queued)
            nearestFirst.emplace(manhattan(place, at(m_candidates, queued).feet), queued);
        if (nearestFirst.empty())
            break;
        const auto [distance, candidate] = nearestFirst.top();
        nearestFirst.pop();
        if (distance < bestDistance) {
            bestDistance = distance;
            givesUpAt = std::min(workLimit, m_graph.work() + patience);
        }
        refine(candidate);
    }
    return true;
}

void Refinement::sweep(std::int64_t workLimit) {
    if (m_graph.work() >= workLimit)
        return;
    addNewNodes();
    for (int candidate = 0; candidate < countOf(m_candidates) && m_graph.work() < workLimit; ++candidate) {
        refine(candidate);
        addNewNodes();
    }
}

} // namespace fuseyard::platformer
