#include "gamecore/games/platformer/analysis/reach_search.h"

#include "gamecore/games/platformer/analysis/bound/pockets.h"
#include "gamecore/games/platformer/analysis/frontier_search.h"
#include "gamecore/games/platformer/analysis/random_search.h"
#include "gamecore/games/platformer/analysis/refinement.h"
#include "gamecore/games/platformer/analysis/target_resolver.h"
#include "gamecore/rules/game.h"

#include <numeric>
#include <ranges>

namespace fuseyard::platformer {
namespace {

// These budgets are in the units of `JumpGraph::work`.

/// No node is expanded once the whole search has done this much.
constexpr std::int64_t totalBudget = 30'000'000;
/// These three apply to the fine moves, and then again to each special.
constexpr std::int64_t budgetForOneInteractable = 80'000;
constexpr std::int64_t budgetForAllInteractables = 800'000;
constexpr std::int64_t budgetForSolving = 4'000'000;
/// These two apply to the stages that are not novel.
constexpr std::int64_t budgetForStages = 2'000'000;
constexpr std::int64_t budgetForStagesOfAnObjective = 8'000'000;
/// An item, a spring or a checkpoint that a `FrontierSearch` has missed gets a `Refinement` only until the whole search
/// has done this much. That also limits the search for ground on a large level.
constexpr std::int64_t budgetForMinorThings = 600'000;
/// Ground with nothing on it is only looked for until the whole search has done this much.
constexpr std::int64_t budgetForGround = 250'000;

/// The exact search of each character plays at most this many ticks for an exit, in all and for each cell of the level.
/// For anything else it plays only a share of that.
constexpr std::int64_t ticksForAnExit = 1'200'000;
constexpr std::int64_t ticksForACell = 2'500;
constexpr int otherThingsDivisor = 6;
/// The random search, whose ticks cost more, plays another share.
constexpr int randomSearchDivisor = 3;

std::int64_t exactTicksFor(const SearchLevel& level) {
    return std::min(ticksForAnExit, ticksForACell * static_cast<std::int64_t>(level.size().area()));
}

std::vector<HeroState> startsOf(const SearchLevel& level, const World& world, const ReachSearch::Options& options) {
    const Entity& hero = *world.findPlayer(1);
    std::vector<HeroState> starts;
    if (!options.startsWhereItIs)
        starts = level.statesAt(hero, options.places.empty() ? level.spawnPoints() : options.places);
    if (starts.empty())
        starts.push_back({hero, world.tick, level.initialState()});
    return starts;
}

} // namespace

std::vector<int> everyCharacter(const Content& content) {
    std::vector<int> characters(charactersOf(content).size());
    std::iota(characters.begin(), characters.end(), 0);
    return characters;
}

ReachSearch::ReachSearch(const ContentPtr& content, const World& world, const Options& options,
                         const Progress& progress, MoveCache* cache)
    : m_level(content, world), m_upperBound(m_level), m_starts(startsOf(m_level, world, options)),
      m_objective(options.objective), m_cache(cache), m_graph(m_level, m_starts, cache),
      m_explorer(m_graph, m_upperBound.surfaces()) {
    // On a large level most jumps only repeat those beside them, and the refinement makes up for the rest.
    constexpr std::size_t largestSmallLevel = 4096;
    m_graph.setSparse(!options.characters.empty() && m_level.size().area() > largestSmallLevel);
    m_graph.setGreedy(options.isGreedy);
    if (options.isGreedy &&
        m_explorer.exploreGreedily(totalBudget, [this] { return hasAGoalWithAllAbilities(); }, progress))
        return;
    expand(progress);
    if (m_objective)
        exploreThoroughly(progress);
    refine(JumpGraph::anyCharacter, progress);
    if (exploreThoroughly(progress))
        refine(JumpGraph::anyCharacter, progress);
    for (const int character : options.characters)
        refine(character, progress);
    m_plainFlood.reset();
    if (options.exactMoves) {
        repeatExactMoves(*options.exactMoves, progress);
        return;
    }
    resolveTargets(options.characters, progress);
    searchAtRandom(options.characters, progress);
}

void ReachSearch::repeatExactMoves(std::span<const JumpGraph::ExactMove> moves, const Progress& progress) {
    for (const JumpGraph::ExactMove& move : moves) {
        const int node = m_graph.find(move.from, move.fromCharacter);
        if (node < 0 || !at(m_graph.nodes(), node).expanded)
            continue;
        m_graph.tryInputs(node, move.inputs, move.character);
        expand(progress);
        exploreThoroughly(progress);
    }
}

bool ReachSearch::hasAGoalWithAllAbilities() const {
    std::set<Ability> abilities;
    for (const Entity& entity : m_level.interactables())
        if (entity.has<PowerUp>() && !hasAbility(m_starts.front().hero.get<Hero>(), entity.get<PowerUp>().ability))
            abilities.insert(entity.get<PowerUp>().ability);
    const int worth = stageOfAbilities(m_starts.front().hero).worth + countOf(abilities) * worthOfAnAbility;
    return bool(witnessOf({.worth = worth}, JumpGraph::anyCharacter));
}

std::int64_t ReachSearch::groundBudget() const {
    return m_graph.isSparse() ? budgetForMinorThings : budgetForGround;
}

bool ReachSearch::mayReach(int interactable) const {
    return m_mayReach.empty() ||
           std::ranges::any_of(m_mayReach, [&](const auto& entry) { return at(entry.second, interactable); });
}

void ReachSearch::resolveTargets(std::span<const int> characters, const Progress& progress) {
    const auto expandFurther = [&] {
        expand(progress);
        exploreThoroughly(progress);
    };
    std::optional<TargetResolver> resolver;
    for (const int character : characters) {
        const auto isEnough = [&] { return meetsObjective(character); };
        std::vector<int> doubts;
        for (int index = 0; index < countOf(m_level.interactables()); ++index) {
            const bool counts = !m_objective || m_objective->isExit(m_level.interactable(index));
            // That another character needs its special for an item is not worth a long search.
            const auto hasRoute = [&](int other) { return bool(m_graph.witnessOf(index, other)); };
            const bool isFound =
                m_level.isExit(index) ? hasRoute(character) : std::ranges::any_of(characters, hasRoute);
            if (counts && mayReach(index, character) && !isFound)
                doubts.push_back(index);
        }
        if (doubts.empty() || isEnough())
            continue;
        if (!resolver)
            resolver.emplace(m_graph, m_upperBound, expandFurther);
        const std::vector<int> possible = resolver->keepPossible(doubts, character, progress);
        for (const int index : doubts) {
            const bool isPossible = std::ranges::count(possible, index) > 0;
            at(m_mayReach[character], index) = isPossible;
            // What a character cannot do with its special, it cannot do without.
            at(m_mayReach[JumpGraph::anyCharacter], index) = mayReach(index, JumpGraph::anyCharacter) && isPossible;
        }
        const auto isMissingExit = [&](int index) {
            const auto hasRoute = [&](int other) { return bool(m_graph.witnessOf(index, other)); };
            return m_level.isExit(index) && std::ranges::none_of(characters, hasRoute);
        };
        const bool wantsAnExit = std::ranges::any_of(possible, isMissingExit);
        const std::int64_t budget = exactTicksFor(m_level) / (wantsAnExit ? 1 : otherThingsDivisor);
        m_abandonedATarget |= !resolver->findRoutes(possible, character, budget, isEnough, progress);
    }
}

void ReachSearch::searchAtRandom(std::span<const int> characters, const Progress& progress) {
    std::vector<int> exits;
    for (int index = 0; index < countOf(m_level.interactables()); ++index)
        if (m_level.isExit(index))
            exits.push_back(index);
    for (const int character : characters)
        if (std::ranges::any_of(exits, [&](int exit) { return bool(m_graph.witnessOf(exit, character)); }))
            return;
    for (const int character : characters) {
        if (std::ranges::none_of(exits, [&](int exit) { return mayReach(exit, character); }))
            continue;
        RandomSearch search(m_graph, m_level, character);
        if (search.findExit(exactTicksFor(m_level) / randomSearchDivisor, progress))
            return;
    }
}

JumpGraph::Witness ReachSearch::witnessOf(const Objective& objective, int character) const {
    for (int index = 0; index < countOf(m_level.interactables()); ++index) {
        if (!objective.isExit(m_level.interactable(index)))
            continue;
        if (const JumpGraph::Witness witness = m_graph.witnessOf(index, character, objective.worth))
            return witness;
    }
    return {};
}

void ReachSearch::expand(const Progress& progress) {
    const auto isEnough = [this] { return meetsObjective(JumpGraph::anyCharacter); };
    m_plainMovesUnfinished = !m_explorer.explore(StageExplorer::Effort::Novel, totalBudget, isEnough, progress);
}

bool ReachSearch::exploreThoroughly(const Progress& progress) {
    const auto isEnough = [this] {
        if (m_objective)
            return meetsObjective(JumpGraph::anyCharacter);
        for (int index = 0; index < countOf(m_level.interactables()); ++index)
            if (mayReach(index) && !m_graph.witnessOf(index, JumpGraph::anyCharacter))
                return false;
        return true;
    };
    if (m_graph.stages().size() == 1 || m_plainMovesUnfinished || isEnough())
        return false;
    const std::size_t nodes = m_graph.nodes().size();
    const std::int64_t workLimit = m_graph.work() + (m_objective ? budgetForStagesOfAnObjective : budgetForStages);
    m_abandonedATarget |= !m_explorer.explore(StageExplorer::Effort::Thorough, workLimit, isEnough, progress);
    expand(progress);
    return m_graph.nodes().size() > nodes;
}

Flood ReachSearch::floodOf(int character) const {
    std::vector<Box> starts;
    std::ranges::transform(m_starts, std::back_inserter(starts), &HeroState::box);
    std::vector<Cell> stood;
    forEachCell(m_level.size(), [&](Cell cell) {
        if (m_graph.hasStood(cell, character))
            stood.push_back(cell);
    });
    const bool usesSpecial = character != JumpGraph::anyCharacter;
    return m_upperBound.flood(starts, usesSpecial ? &specialOf(m_level.content(), character) : nullptr, stood);
}

std::shared_ptr<const JumpRange> ReachSearch::rangeOf(int character) const {
    std::shared_ptr<const JumpRange> fresh;
    std::shared_ptr<const JumpRange>& range = m_cache ? m_cache->rangeOf(character) : fresh;
    if (!range) {
        const Special* special =
            character != JumpGraph::anyCharacter ? &specialOf(m_level.content(), character) : nullptr;
        range = std::make_shared<const JumpRange>(m_level.settings(), m_starts.front().hero, special);
    }
    return range;
}

void ReachSearch::refine(int character, const Progress& progress) {
    const bool usesSpecial = character != JumpGraph::anyCharacter;
    const int interactables = countOf(m_level.interactables());
    const auto isSettled = [&](int index) {
        return m_graph.witnessOf(index, character) || m_inPockets.contains(index);
    };
    if (m_graph.work() >= groundBudget() && std::ranges::all_of(std::views::iota(0, interactables), isSettled)) {
        m_mayReach[character].resize(m_level.interactables().size());
        for (int index = 0; index < interactables; ++index)
            at(m_mayReach[character], index) = !m_inPockets.contains(index);
        return;
    }
    // The flood without a special serves a character too, unless it rules out something that is still missing.
    const auto isAllowed = [&](int index) {
        return isSettled(index) || m_upperBound.mayTouch(*m_plainFlood, m_level.interactable(index));
    };
    if (!m_plainFlood)
        m_plainFlood.emplace(floodOf(JumpGraph::anyCharacter));
    std::optional<Flood> ownFlood;
    if (usesSpecial && (m_objective || (!m_graph.isSparse() && m_graph.work() < groundBudget()) ||
                        !std::ranges::all_of(std::views::iota(0, interactables), isAllowed)))
        ownFlood.emplace(floodOf(character));
    const Flood& flood = ownFlood ? *ownFlood : *m_plainFlood;
    const auto [entry, isNew] = m_mayReach.try_emplace(character);
    for (int index = 0; isNew && index < countOf(m_level.interactables()); ++index) {
        const Entity& entity = m_level.interactable(index);
        const bool hasRoute = bool(m_graph.witnessOf(index, character));
        bool mayTouch = hasRoute || (m_upperBound.mayTouch(flood, entity) && !m_inPockets.contains(index));
        const bool isMissing = mayTouch && !hasRoute && (!m_objective || m_level.isExit(index));
        if (isMissing && !usesSpecial && isInAPocket(m_upperBound, entity.body().box())) {
            m_inPockets.insert(index);
            mayTouch = false;
        }
        entry->second.push_back(mayTouch);
    }

    MissingTargets missing(*this, flood, rangeOf(character), character, m_objective);
    pursue(missing, character, progress);
}

void ReachSearch::pursue(MissingTargets& missing, int character, const Progress& progress) {
    const auto expandFurther = [&] {
        expand(progress);
        progress.report(0, 1);
        return !m_plainMovesUnfinished;
    };
    Refinement refinement(m_graph, missing, character, expandFurther);
    std::optional<FrontierSearch> frontier;
    if (m_graph.isSparse() && !m_objective)
        frontier.emplace(m_graph, m_upperBound.surfaces(), missing, character, expandFurther);
    const std::int64_t workLimit = m_graph.work() + (m_objective ? budgetForSolving : budgetForAllInteractables);
    for (const int interactable : missing.interactables()) {
        if (meetsObjective(character))
            return;
        const Entity& entity = m_level.interactable(interactable);
        const Cell place = cellAt(entity.body().box().centre());
        if (frontier)
            frontier->approach(interactable, place, workLimit);
        std::int64_t patience = m_level.isExit(interactable) ? budgetForAllInteractables : budgetForOneInteractable;
        if (m_objective && m_objective->isExit(entity))
            patience = budgetForSolving;
        const bool isMinor = frontier && entity.hasAny<Item, Spring, Checkpoint>();
        m_abandonedATarget |=
            !refinement.approach(interactable, place, patience, isMinor ? budgetForMinorThings : workLimit);
    }
    if (frontier)
        frontier->sweep(groundBudget());
    else if (!m_objective)
        refinement.sweep(groundBudget());
}

} // namespace fuseyard::platformer
