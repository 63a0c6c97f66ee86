#include "gamecore/games/platformer/analysis/diagnosis/fairness_check.h"

#include "gamecore/analysis/spawn_checks.h"
#include "gamecore/games/platformer/analysis/graph_distances.h"
#include "gamecore/games/platformer/team_components.h"
#include "gamecore/rules/mode.h"
#include "gamecore/rules/teams.h"

namespace fuseyard::platformer {
namespace {

/// Measures the ticks from some nodes of a search to its interactables.
class TravelTimes {
public:
    /// `search` must outlive it.
    explicit TravelTimes(const ReachSearch& search) : m_search(search) {
        // The distance to a node along reversed edges is the distance from it along the real ones.
        m_reversed.byNode.resize(search.graph().nodes().size());
        for (const JumpGraph::Edge& edge : search.graph().edges())
            at(m_reversed.byNode, edge.from).push_back({.from = edge.to, .to = edge.from, .ticks = edge.ticks});
    }

    /// Returns the ticks from the nearest of the nodes to each wanted interactable that they lead to.
    template <typename IsWanted>
    std::vector<Tick> from(std::span<const int> nodes, IsWanted isWanted) const {
        std::vector<JumpGraph::Edge> origins;
        std::ranges::transform(nodes, std::back_inserter(origins), GraphDistances::targetAt);
        GraphDistances distances;
        distances.measure(m_reversed, origins);
        std::vector<Tick> ticks(m_search.level().interactables().size(), GraphDistances::never);
        for (const JumpGraph::Edge& touch : m_search.graph().touches())
            if (isWanted(m_search.level().interactable(touch.to)))
                at(ticks, touch.to) = std::min(at(ticks, touch.to), distances.from(touch.from).ticks + touch.ticks);
        std::erase(ticks, GraphDistances::never);
        return ticks;
    }

private:
    const ReachSearch& m_search;
    IncomingEdges m_reversed;
};

bool isTooCostlyToCompare(const ReachSearch& search) {
    constexpr std::size_t maxEdgeVisits = 20'000'000;
    return search.starts().size() * search.graph().edges().size() > maxEdgeVisits;
}

bool isAnItem(const Entity& entity) {
    return entity.has<Item>();
}

auto isFlagOf(Team team) {
    return [team](const Entity& entity) { return entity.has<TeamFlag>() && entity.get<TeamFlag>().team == team; };
}

Tick leastOf(const std::vector<Tick>& ticks) {
    return ticks.empty() ? -1 : std::ranges::min(ticks);
}

int nodeOf(const ReachSearch& search, const HeroState& start) {
    return search.graph().find(keyOf(search.level(), start));
}

std::vector<int> startNodesOf(const ReachSearch& search, std::span<const Entity* const> spawns) {
    std::vector<int> nodes;
    for (const HeroState& start : search.starts()) {
        const auto isThere = [&](const Entity* spawn) { return spawn->body().box().overlaps(start.box()); };
        if (std::ranges::any_of(spawns, isThere))
            nodes.push_back(nodeOf(search, start));
    }
    return nodes;
}

std::vector<int> nodesAtFlagOf(const ReachSearch& search, Team team) {
    std::vector<int> nodes;
    for (const Entity& flag : search.level().interactables())
        for (int node = 0; isFlagOf(team)(flag) && node < countOf(search.graph().nodes()); ++node)
            if (at(search.graph().nodes(), node).state->box().overlaps(grown(flag.body().box(), tileLength)))
                nodes.push_back(node);
    return nodes;
}

void checkTeams(Validator& validator, const ReachSearch& search, const TravelTimes& times) {
    const int level = search.level().content().firstLevel;
    std::array<Box, 2> places;
    std::array<Tick, 2> toItems{};
    std::array<Tick, 2> toTheFlag{};
    std::array<Tick, 2> backHome{};
    for (int index = 0; index < countOf(bothTeams); ++index) {
        const Team team = at(bothTeams, index);
        const std::vector<const Entity*> spawns = spawnsOfTeam(search.level().content(), level, team);
        if (spawns.empty())
            return;
        const std::vector<int> starts = startNodesOf(search, spawns);
        at(places, index) = spawns.front()->body().box();
        at(toItems, index) = meanTicksToNearestItems(times.from(starts, isAnItem));
        at(toTheFlag, index) = leastOf(times.from(starts, isFlagOf(opponentsOf(team))));
        at(backHome, index) = leastOf(times.from(nodesAtFlagOf(search, opponentsOf(team)), isFlagOf(team)));
    }
    checkTeamFairness(validator, level, toItems, places, phrase("to get to its nearest items"));
    checkTeamFairness(validator, level, toTheFlag, places, phrase("to get to the other team's flag"));
    checkTeamFairness(validator, level, backHome, places, phrase("to carry the other team's flag home"));
    const int stranded = backHome[0] < backHome[1] ? 0 : 1;
    if (at(backHome, stranded) < 0 && at(backHome, 1 - stranded) >= 0)
        validator.add({.severity = Problem::Warning,
                       .code = "unfair-teams",
                       .message = phrase("No route was found by which %1 can carry the other team's flag home.",
                                         labelOf(at(bothTeams, stranded))),
                       .level = level,
                       .place = at(places, stranded)});
}

} // namespace

void checkSpawnFairness(Validator& validator, const ReachSearch& search) {
    if (search.starts().size() < 2 || isTooCostlyToCompare(search))
        return;
    const TravelTimes times(search);
    std::vector<Box> spawns;
    std::vector<Tick> meanTicks;
    for (const HeroState& start : search.starts()) {
        spawns.push_back(start.box());
        meanTicks.push_back(meanTicksToNearestItems(times.from(std::array{nodeOf(search, start)}, isAnItem)));
    }
    checkFairness(validator, search.level().content().firstLevel, spawns, meanTicks);
    if (search.level().content().mode->hasTeams)
        checkTeams(validator, search, times);
}

void checkRaceFairness(Validator& validator, const ReachSearch& search) {
    constexpr Fixed startingArea = tileLength * 10;
    const auto& starts = search.starts();
    const auto isApart = [&](const HeroState& start) {
        return !grown(starts.front().box(), startingArea).overlaps(start.box());
    };
    if (std::ranges::none_of(starts, isApart) || isTooCostlyToCompare(search))
        return;
    const TravelTimes times(search);
    const auto isAGoal = [](const Entity& entity) { return entity.has<Goal>(); };
    std::vector<Box> spawns;
    std::vector<Tick> toTheGoal;
    for (const HeroState& start : starts) {
        spawns.push_back(start.box());
        toTheGoal.push_back(leastOf(times.from(std::array{nodeOf(search, start)}, isAGoal)));
    }
    checkHeadStarts(validator, search.level().content().firstLevel, spawns, toTheGoal);
}

} // namespace fuseyard::platformer
