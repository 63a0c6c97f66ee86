#include "gamecore/games/platformer/analysis/solver.h"

#include "gamecore/games/platformer/analysis/level_tour.h"
#include "gamecore/games/platformer/analysis/route_player.h"
#include "gamecore/games/platformer/analysis/verdicts.h"
#include "gamecore/games/platformer/rules/modes.h"

namespace fuseyard::platformer {
namespace {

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
