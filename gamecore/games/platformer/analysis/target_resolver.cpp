#include "gamecore/games/platformer/analysis/target_resolver.h"

namespace fuseyard::platformer {
namespace {

Fixed stepsBetween(Vec first, Vec second) {
    return (first.x - second.x).abs() + (first.y - second.y).abs();
}

} // namespace

TargetResolver::TargetResolver(JumpGraph& graph, const ReachUpperBound& coarse, std::function<void()> expand)
    : m_graph(graph), m_coarse(coarse), m_level(coarse.level()), m_expand(std::move(expand)),
      m_links(m_level.content()), m_bound(coarse, m_links, richestSituation(m_level.content(), m_links)) {
    const Content& content = m_level.content();
    const auto isEnemyHere = [&](const Entity& entity) {
        return entity.has<Enemy>() && entity.body().level == content.firstLevel;
    };
    if (content.scripts || std::ranges::any_of(content.placed, isEnemyHere)) {
        Situation plain = richestSituation(content, m_links);
        plain.isPlain = true;
        m_plainBound.emplace(coarse, m_links, std::move(plain));
    }
}

std::vector<int> TargetResolver::keepPossible(const std::vector<int>& interactables, int character,
                                              const Progress& progress) {
    for (int index = 0; index < countOf(m_level.interactables()); ++index)
        m_mayHaveAnExit |= m_level.isExit(index) && m_graph.witnessOf(index, character);
    std::vector<int> possible = keepPossible(m_bound, interactables, character, progress);
    m_mayHaveAnExit |= std::ranges::any_of(possible, [this](int index) { return m_level.isExit(index); });
    return possible;
}

std::vector<int> TargetResolver::keepPossible(FineBound& bound, const std::vector<int>& interactables, int character,
                                              const Progress& progress) {
    constexpr std::int64_t workForAnExit = 12'000'000;
    constexpr std::int64_t workForOtherThings = 4'000'000;
    if (interactables.empty())
        return {};
    const bool wantsAnExit = std::ranges::any_of(interactables, [this](int index) { return m_level.isExit(index); });
    if (!wantsAnExit && m_isTooLargeToBound)
        return interactables;
    const std::int64_t mostWork = wantsAnExit ? workForAnExit : workForOtherThings;
    // Even a small level gets all of it while the verdict on the whole level hangs on the answer.
    const bool decidesTheLevel = wantsAnExit && !m_mayHaveAnExit;
    FineBound::Query query{
        .targets = {}, .workLimit = decidesTheLevel ? mostWork : std::min(mostWork, FineBound::usualWorkFor(m_level))};
    for (const int index : interactables)
        query.targets.push_back(m_level.interactable(index).body().box());
    // The bound gets to these places anyway, and is faster if it has them all at once.
    for (const int index : m_graph.stages().front().nodes) {
        const JumpGraph::Node& node = at(m_graph.nodes(), index);
        const bool isUsable = node.character == JumpGraph::anyCharacter || node.character == character;
        if (isUsable && node.state->body().grounded && node.state->healthSpent == 0 && node.key.surroundings == 0)
            query.standing.push_back(node.state->box());
    }
    const FineBound::Result result = bound.search(character, query, progress);
    m_isTooLargeToBound |= result.gaveUp && m_graph.isSparse();
    std::vector<int> possible;
    for (int index = 0; index < countOf(interactables); ++index)
        if (at(result.mayTouch, index))
            possible.push_back(at(interactables, index));
    return possible;
}

std::vector<Vec> TargetResolver::aimsFor(std::span<const int> interactables, int character, ExactSearch& search) const {
    std::vector<Vec> targets;
    for (const int index : interactables)
        targets.push_back(m_level.interactable(index).body().box().centre());
    std::vector<Vec> places = targets;
    const SurfaceGrid& surfaces = m_coarse.surfaces();
    const auto isUnvisitedFloor = [&](Cell cell) {
        return m_level.size().contains(cell) && surfaces.at(cell).hasFloor && !m_graph.hasStood(cell, character) &&
               surfaces.isOpen(cell - Cell{0, 1});
    };
    // A hero gets onto a floor at one of its ends, or else at many places.
    forEachCell(m_level.size(), [&](Cell cell) {
        if (isUnvisitedFloor(cell) && (!isUnvisitedFloor(cell - Cell{1, 0}) || !isUnvisitedFloor(cell + Cell{1, 0})))
            places.push_back({boxOf(cell).centre().x, boxOf(cell).bottom()});
    });
    for (int index = 0; index < countOf(m_level.platforms()); ++index)
        if (!m_graph.hasRidden(index))
            places.push_back(at(m_level.platforms(), index).sweep.centre());

    constexpr std::size_t mostPlaces = 400;
    const auto distanceToTarget = [&](Vec place) {
        return stepsBetween(place, std::ranges::min(targets, {}, [&](Vec each) { return stepsBetween(each, place); }));
    };
    std::ranges::stable_sort(places, {}, distanceToTarget);
    places.resize(std::min(places.size(), mostPlaces));
    std::vector<std::pair<Fixed, int>> ranked;
    ranked.reserve(places.size());
    for (int index = 0; index < countOf(places); ++index)
        ranked.emplace_back(search.effortTo(at(places, index)) + distanceToTarget(at(places, index)) / 2, index);
    std::ranges::sort(ranked);
    std::vector<Vec> aims;
    aims.reserve(ranked.size());
    for (const auto& [rank, index] : ranked)
        aims.push_back(at(places, index));
    return aims;
}

bool TargetResolver::findRoutes(std::vector<int> interactables, int character, std::int64_t budget,
                                const std::function<bool()>& isEnough, const Progress& progress) {
    constexpr Fixed sameNeighbourhood = tileLength * 5;
    // The exact search cannot get to what takes the help of an enemy or a script.
    if (m_plainBound)
        interactables = keepPossible(*m_plainBound, interactables, character, progress);
    ExactSearch search(m_graph, m_level, character);
    // Each aim first gets a short search, and then those that are left get longer ones.
    std::int64_t ticksForAnAim = budget / 40;
    std::vector<Vec> failed;
    while (search.ticksPlayed() < budget) {
        std::erase_if(interactables, [&](int index) { return bool(m_graph.witnessOf(index, character)); });
        if (interactables.empty() || isEnough())
            return true;
        std::vector<bool> wanted(m_level.interactables().size());
        for (const int index : interactables)
            at(wanted, index) = true;
        bool hasAdded = false;
        constexpr int aimsInARound = 6;
        int tried = 0;
        const std::int64_t ticksBefore = search.ticksPlayed();
        for (const Vec aim : aimsFor(interactables, character, search)) {
            const auto isNear = [&](Vec other) { return stepsBetween(aim, other) < sameNeighbourhood; };
            if (hasAdded || tried == aimsInARound || search.ticksPlayed() >= budget)
                break;
            if (std::ranges::any_of(failed, isNear))
                continue;
            ++tried;
            hasAdded = search.approach(aim, wanted, std::min(ticksForAnAim, budget - search.ticksPlayed()), progress);
            if (!hasAdded)
                failed.push_back(aim);
        }
        if (hasAdded) {
            m_expand();
            // What leads nowhere new costs few ticks, but must not go on for ever.
            budget -= ticksForAnAim / 16 + 1;
        } else if (search.ticksPlayed() - ticksBefore < ticksForAnAim) {
            // No aim used up its ticks, so more would not help, unless it was the budget that ended.
            return search.ticksPlayed() < budget;
        } else {
            ticksForAnAim *= 8;
            failed.clear();
        }
    }
    return false;
}

} // namespace fuseyard::platformer
