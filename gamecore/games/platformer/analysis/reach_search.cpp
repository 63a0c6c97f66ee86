#include "gamecore/games/platformer/analysis/reach_search.h"

#include "gamecore/games/platformer/analysis/missing_targets.h"
#include "gamecore/rules/game.h"

#include <numeric>

namespace fuseyard::platformer {
namespace {

// These budgets are in the units of `JumpGraph::work`.

/// No node is expanded once the whole search has done this much.
constexpr std::int64_t totalBudget = 30'000'000;
/// These three apply to the fine moves, and then again to each special.
constexpr std::int64_t budgetForOneInteractable = 100'000;
constexpr std::int64_t budgetForAllInteractables = 800'000;
constexpr std::int64_t budgetForSolving = 4'000'000;
/// Ground with nothing on it is only looked for until the whole search has done this much.
constexpr std::int64_t budgetForGround = 250'000;

} // namespace

std::vector<int> everyCharacter(const Content& content) {
    std::vector<int> characters(charactersOf(content).size());
    std::iota(characters.begin(), characters.end(), 0);
    return characters;
}

ReachSearch::ReachSearch(const ContentPtr& content, const World& world, const Options& options,
                         const Progress& progress)
    : m_level(content, world), m_upperBound(m_level),
      m_starts(options.starts.empty() ? m_level.startStates(*world.findPlayer(1)) : options.starts),
      m_graph(m_level, m_starts), m_mayReach(m_level.interactables().size()) {
    m_plainMovesUnfinished = !m_graph.expand(totalBudget, progress);
    refine(JumpGraph::anyCharacter, options.goalOnly, progress);
    for (const int character : options.characters)
        refine(character, options.goalOnly, progress);
}

void ReachSearch::refine(int character, bool goalOnly, const Progress& progress) {
    const bool usesSpecial = character != JumpGraph::anyCharacter;
    std::vector<Box> startBoxes;
    std::ranges::transform(m_starts, std::back_inserter(startBoxes), &HeroState::box);
    const Flood flood =
        m_upperBound.flood(startBoxes, usesSpecial ? &specialOf(m_level.content(), character) : nullptr);
    for (int index = 0; index < countOf(m_mayReach); ++index)
        if (!mayReach(index))
            at(m_mayReach, index) = m_upperBound.mayTouch(flood, m_level.interactable(index));

    MissingTargets missing(*this, flood, character, goalOnly);
    std::vector<bool> refined;
    const auto refineNode = [&](int index) {
        const JumpGraph::Node& node = at(m_graph.nodes(), index);
        refined.resize(m_graph.nodes().size());
        const bool isUsable = node.character == JumpGraph::anyCharacter || node.character == character;
        if (at(refined, index) || !isUsable || !missing.anyNear(node))
            return;
        at(refined, index) = true;
        // The nodes of every character had their fine moves in the first round.
        if (node.character == character)
            m_graph.tryMoves(index, Move::Fine, character);
        if (usesSpecial)
            m_graph.tryMoves(index, Move::WithSpecial, character);
        m_plainMovesUnfinished = !m_graph.expand(totalBudget, progress);
        progress.report(0, 1);
    };

    const std::int64_t patience = goalOnly ? budgetForSolving : budgetForOneInteractable;
    const std::int64_t workLimit = m_graph.work() + (goalOnly ? budgetForSolving : budgetForAllInteractables);
    for (const int interactable : missing.interactables()) {
        const bool found = approach(interactable, character, patience, workLimit, refineNode);
        if (found && goalOnly)
            return;
    }
    if (goalOnly)
        return;
    for (int index = 0; index < countOf(m_graph.nodes()) && m_graph.work() < budgetForGround; ++index)
        refineNode(index);
}

bool ReachSearch::approach(int interactable, int character, std::int64_t patience, std::int64_t workLimit,
                           const std::function<void(int)>& refineNode) {
    const Cell target = cellAt(m_level.interactable(interactable).body().box().centre());
    MinQueue<int> nearestFirst;
    int queuedNodes = 0;
    int bestDistance = std::numeric_limits<int>::max();
    std::int64_t givesUpAt = workLimit;
    while (!m_graph.witnessOf(interactable, character)) {
        if (m_plainMovesUnfinished || m_graph.work() >= givesUpAt) {
            m_abandonedATarget = true;
            return false;
        }
        for (; queuedNodes < countOf(m_graph.nodes()); ++queuedNodes) {
            const Cell feet = feetCell(at(m_graph.nodes(), queuedNodes).state.box());
            nearestFirst.emplace(manhattan(target, feet), queuedNodes);
        }
        if (nearestFirst.empty())
            return false;
        const auto [distance, node] = nearestFirst.top();
        nearestFirst.pop();
        if (distance < bestDistance) {
            bestDistance = distance;
            givesUpAt = std::min(workLimit, m_graph.work() + patience);
        }
        refineNode(node);
    }
    return true;
}

} // namespace fuseyard::platformer
