#include "gamecore/games/platformer/analysis/solver.h"

#include "gamecore/games/platformer/analysis/level_tour.h"
#include "gamecore/games/platformer/analysis/route_player.h"
#include "gamecore/games/platformer/analysis/verdicts.h"
#include "gamecore/games/platformer/rules/modes.h"

#include <set>

namespace fuseyard::platformer {
namespace {

Solution verdictWhenStopped(const Content& content) {
    if (content.scripts)
        return {Solution::Unknown,
                phrase("there is a route to the goal, but enemies or scripts stopped every attempt to follow it")};
    return {Solution::Unknown, phrase("there is a route to the goal, but enemies stopped every attempt to follow it")};
}

/// Plays level after level by any way out that leads to a new one, with the help of the scripts. `hasTriedRoutes` says
/// that `leaveLevel` has just failed on the level in play.
bool winWithScripts(RoutePlayer& player, const Content& content, bool hasTriedRoutes, const Progress& progress) {
    std::set<int> seen{player.world().match.level};
    const auto isNew = [&](int level) { return !seen.contains(level); };
    for (; player.world().match.status == Status::Playing; seen.insert(player.world().match.level)) {
        const Progress part = progress.step(countOf(seen) - 1, countOf(content.map.levels));
        if (!SearchLevel::isSearchable(*withFirstLevel(content, player.world().match.level)))
            return false;
        const bool hasLeft = !std::exchange(hasTriedRoutes, false) &&
                             player.leaveLevel({}, isNew, nullptr, part.step(0, 2)) == RoutePlayer::Result::Left;
        if (!hasLeft && !player.leaveLevelWithScripts(isNew, part.step(1, 2)))
            return false;
    }
    return player.world().match.status == Status::Won;
}

Solution solveRace(const ContentPtr& content, std::uint32_t seed, int character, const Progress& progress) {
    RoutePlayer player(content, seed, character);
    const auto noLevel = [](int) { return false; };
    const RoutePlayer::Result result = player.leaveLevel({}, noLevel, nullptr, progress.step(0, 2));
    if (result == RoutePlayer::Result::Left)
        return player.solution();
    // The verdict of the first character allows for all of them.
    if (character > 0)
        return {};
    Solution verdict = result == RoutePlayer::Result::Stopped
                           ? verdictWhenStopped(*content)
                           : verdictWithoutARoute(content, player.world(), player.lastSearch(), progress.step(1, 2));
    const bool scriptsMayHelp = content->scripts && verdict.verdict == Solution::Unknown;
    return scriptsMayHelp && winWithScripts(player, *content, true, progress.step(1, 2)) ? player.solution() : verdict;
}

/// A greedy tour wins most adventures in a fraction of the time.
std::unique_ptr<LevelTour> tourToAWin(const ContentPtr& content, int character, const Progress& progress) {
    std::unique_ptr<LevelTour> tour;
    for (const bool isGreedy : {true, false}) {
        tour = std::make_unique<LevelTour>(content, std::vector{character}, progress.step(int{!isGreedy}, 2));
        tour->setGreedy(isGreedy);
        tour->begin(true);
        if (tour->stepsToWin().front() != LevelTour::noWin)
            break;
    }
    return tour;
}

/// A tour without enemies says by which exit to leave each level, and what to take along.
Solution solveAdventure(const ContentPtr& content, std::uint32_t seed, int character, const Progress& progress) {
    const std::unique_ptr<const LevelTour> found = tourToAWin(content, character, progress.step(0, 2));
    const LevelTour& tour = *found;
    const std::vector<int> stepsToWin = tour.stepsToWin();
    RoutePlayer player(content, seed, character);
    if (stepsToWin.front() == LevelTour::noWin) {
        if (character > 0)
            return {};
        Solution verdict = verdictWithoutATour(*content, tour, progress.step(1, 2));
        const bool scriptsMayHelp = content->scripts && verdict.verdict == Solution::Unknown;
        const bool wins = scriptsMayHelp && winWithScripts(player, *content, false, progress.step(1, 2));
        return wins ? player.solution() : verdict;
    }
    for (int index = 0; player.world().match.status != Status::Won;) {
        const LevelVisit& visit = *at(tour.visits(), index);
        const LevelVisit::Exit& exit = *tour.bestExit(index, stepsToWin);
        const auto isNext = [&](int level) { return !exit.wins && level == at(tour.visits(), exit.next)->level(); };
        const Progress part = progress.step(1, 2).step(index, countOf(tour.visits()));
        const bool hasLeft = player.leaveLevel(exit.objective, isNext, visit.search, part) == RoutePlayer::Result::Left;
        if (!hasLeft && !(content->scripts && player.leaveLevelWithScripts(isNext, part)))
            return {Solution::Unknown, phrase("there is a route through the adventure, but every attempt to follow it "
                                              "was stopped on the level \"%1\"",
                                              excerpt(at(content->map.levels, visit.level()).name))};
        index = exit.next;
    }
    return player.solution();
}

} // namespace

Solution solveForOnePlayer(const ContentPtr& content, std::uint32_t seed, const Progress& progress) {
    const PlatformerMode& mode = modeOf(*content);
    if (!mode.usesGoals())
        return {Solution::Unknown, phrase("the mode \"%1\" has no goal to solve for", QString(mode.name))};
    if (!SearchLevel::isSearchable(*content))
        return {Solution::Unknown, phrase("a level of over %1 cells is not searched", SearchLevel::maxCells)};
    const auto solveAs = mode.spansLevels() ? solveAdventure : solveRace;
    Solution first = solveAs(content, seed, 0, progress.step(0, 2));
    if (first.verdict != Solution::Unknown)
        return first;

    const Progress rest = progress.step(1, 2);
    const int characters = countOf(everyCharacter(*content));
    for (int character = 1; character < characters; ++character)
        if (Solution other = solveAs(content, seed, character, rest.step(character - 1, characters - 1));
            other.verdict == Solution::Solved)
            return other;
    return first;
}

} // namespace fuseyard::platformer
