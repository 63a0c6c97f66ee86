#include "gamecore/games/platformer/analysis/solver.h"

#include "gamecore/games/platformer/analysis/level_tour.h"
#include "gamecore/games/platformer/analysis/route_player.h"
#include "gamecore/games/platformer/rules/modes.h"

namespace fuseyard::platformer {
namespace {

bool mayReachAGoal(const ReachSearch& search) {
    for (int index = 0; index < countOf(search.level().interactables()); ++index)
        if (search.level().interactable(index).has<Goal>() && search.mayReach(index))
            return true;
    return false;
}

QString reasonForDoubt(const ReachSearch& search) {
    if (search.level().content().scripts)
        return phrase("no route to the goal was found, but the search does not follow the map's scripts");
    if (search.ranOutOfBudget())
        return phrase("the search stopped at its limit before it found a route to the goal");
    if (search.graph().stages().size() > 1)
        return phrase("no route to the goal was found, but the search does not try every way to use the keys, "
                      "switches, crates and abilities");
    return phrase("no route to the goal was found, but another character, a moving platform, a perfect jump, a "
                  "knock-back or a respawn may get a player there");
}

Solution verdictWithoutARoute(const ContentPtr& content, const World& world, const ReachSearch& search,
                              const Progress& progress) {
    const ReachUpperBound& bound = search.upperBound();
    if (!bound.undeclaredMechanics().isEmpty())
        return {Solution::Unknown,
                phrase("no route to a goal was found, but the search does not know how \"%1\" can move a player",
                       bound.undeclaredMechanics().front())};
    if (bound.scripts().can(winningPowers))
        return {Solution::Unknown,
                phrase("no route to a goal was found, but the map's scripts may offer another way to win")};
    if (std::ranges::none_of(search.level().interactables(), &Entity::has<Goal>))
        return {Solution::Impossible, phrase("the level has no goal")};
    if (mayReachAGoal(search))
        return {Solution::Unknown, reasonForDoubt(search)};
    const ReachSearch withEveryCharacter(content, world,
                                         {.characters = everyCharacter(*content), .objective = Objective()}, progress);
    if (mayReachAGoal(withEveryCharacter))
        return {Solution::Unknown,
                phrase("the goal is out of reach for the first character, but perhaps not for another")};
    return {Solution::Impossible,
            phrase("the goal is out of reach: it is walled off, or too high or too far for a jump and a special")};
}

Solution verdictWhenStopped(const Content& content) {
    if (content.scripts)
        return {Solution::Unknown,
                phrase("there is a route to the goal, but enemies or scripts stopped every attempt to follow it")};
    return {Solution::Unknown, phrase("there is a route to the goal, but enemies stopped every attempt to follow it")};
}

Solution solveRace(const ContentPtr& content, std::uint32_t seed, const Progress& progress) {
    RoutePlayer player(content, seed);
    const RoutePlayer::Result result = player.leaveLevel({}, -1, progress);
    if (result == RoutePlayer::Result::NoRoute)
        return verdictWithoutARoute(content, player.world(), player.lastSearch(), progress);
    if (result == RoutePlayer::Result::Stopped)
        return verdictWhenStopped(*content);
    return {.verdict = Solution::Solved, .inputs = player.inputs()};
}

Solution verdictWithoutATour(const Content& content, const LevelTour& tour, const Progress& progress) {
    if (!mayEndAdventure(content, progress) && !ScriptEffects(content).can(endingPowers))
        return {Solution::Impossible, phrase("players can reach no goal that wins the adventure")};
    const Level& furthest = at(content.map.levels, tour.visits().back()->level());
    return {Solution::Unknown,
            phrase("no route through the whole adventure was found, but there may be one: the search "
                   "got as far as the level \"%1\"",
                   excerpt(furthest.name))};
}

/// A tour without enemies says by which exit to leave each level, and what to take along.
Solution solveAdventure(const ContentPtr& content, std::uint32_t seed, const Progress& progress) {
    LevelTour tour(content, {0}, progress.step(0, 2));
    tour.begin(true);
    const std::vector<int> stepsToWin = tour.stepsToWin();
    if (stepsToWin.front() == LevelTour::noWin)
        return verdictWithoutATour(*content, tour, progress.step(1, 2));
    RoutePlayer player(content, seed);
    for (int visit = 0; player.world().match.status != Status::Won;) {
        const LevelVisit::Exit& exit = *tour.bestExit(visit, stepsToWin);
        const int nextLevel = exit.wins ? -1 : at(tour.visits(), exit.next)->level();
        const Progress part = progress.step(1, 2).step(visit, countOf(tour.visits()));
        if (player.leaveLevel(exit.objective, nextLevel, part) != RoutePlayer::Result::Left) {
            const Level& level = at(content->map.levels, at(tour.visits(), visit)->level());
            return {Solution::Unknown, phrase("there is a route through the adventure, but every attempt to follow it "
                                              "was stopped on the level \"%1\"",
                                              excerpt(level.name))};
        }
        visit = exit.next;
    }
    return {.verdict = Solution::Solved, .inputs = player.inputs()};
}

} // namespace

Solution solveForOnePlayer(const ContentPtr& content, std::uint32_t seed, const Progress& progress) {
    const PlatformerMode& mode = modeOf(*content);
    if (!mode.usesGoals())
        return {Solution::Unknown, phrase("the mode \"%1\" has no goal to solve for", QString(mode.name))};
    if (!SearchLevel::isSearchable(*content))
        return {Solution::Unknown, phrase("a level of over %1 cells is not searched", SearchLevel::maxCells)};
    return mode.spansLevels() ? solveAdventure(content, seed, progress) : solveRace(content, seed, progress);
}

} // namespace fuseyard::platformer
