#include "gamecore/games/platformer/analysis/reach_checks.h"

#include "gamecore/games/platformer/analysis/diagnosis/dead_end_check.h"
#include "gamecore/games/platformer/analysis/diagnosis/departure_check.h"
#include "gamecore/games/platformer/analysis/diagnosis/ending.h"
#include "gamecore/games/platformer/analysis/diagnosis/fairness_check.h"
#include "gamecore/games/platformer/analysis/diagnosis/interactable_check.h"
#include "gamecore/games/platformer/analysis/jump_reach.h"
#include "gamecore/games/platformer/analysis/pit_check.h"
#include "gamecore/games/platformer/analysis/timing/timing_check.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/neighbours.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

void checkLevel(Validator& validator, LevelTour& tour, int level, const Progress& progress) {
    tour.restoreSearches(level);
    const std::vector<std::shared_ptr<const LevelVisit>> visits = tour.visitsOf(level);
    if (visits.empty()) {
        validator.add(
            {.severity = Problem::Warning,
             .code = "undecided",
             .message = phrase("A level of over %1 cells is not searched for what is in reach.", SearchLevel::maxCells),
             .level = level});
        return;
    }
    const auto reach = std::make_shared<JumpReach>(validator.sharedContent(), visits);
    checkInteractables(validator, *reach, progress);
    checkPits(validator, *reach, progress);
    checkDeadEnds(validator, *reach, progress);
    if (modeOf(validator.content()).spansLevels())
        checkDepartures(validator, *reach, progress);
    if (!modeOf(validator.content()).usesGoals())
        checkSpawnFairness(validator, reach->search());
    else if (validator.content().mode->ranksByTime())
        checkRaceFairness(validator, reach->search());
    reach->setTimedRoute(checkTiming(validator, tour, level, progress));
    if (validator.map().levels.size() > 1)
        reach->putAwaySearches();
    tour.putAwaySearches(level);
    validator.setReach(level, reach);
}

void checkEnding(Validator& validator, const Progress& progress) {
    const Content& content = validator.content();
    if (joinsLevels(content.map) &&
        std::ranges::none_of(content.placed, [](const Entity& each) { return each.has<Goal>(); })) {
        validator.add({.severity = Problem::Warning,
                       .code = "no-goal",
                       .message = phrase("This world has no goal, so players can explore it but not win."),
                       .level = content.firstLevel});
        return;
    }
    std::optional<NoEnding> proof = proveNoEnding(content, progress);
    if (!proof) {
        validator.add({.severity = Problem::Warning,
                       .code = "undecided",
                       .message = phrase("No route through the whole adventure was found, but there may be one."),
                       .level = content.firstLevel});
        return;
    }
    if (proof->place != Box() && !validator.scripts().can(endingPowers))
        validator.removeUndecided(proof->level, proof->place);
    const QString& reason = proof->obstruction.reason;
    validator.add({.severity = Problem::Error,
                   .code = "no-ending",
                   .message = reason.isEmpty()
                                  ? phrase("The adventure cannot be ended: players can reach no goal that wins it.")
                                  : phrase("The adventure cannot be ended. This exit is out of reach: %1.", reason),
                   .level = proof->level,
                   .place = proof->place,
                   .blockers = std::move(proof->obstruction.blockers)},
                  endingPowers);
}

void checkAdventure(Validator& validator, const std::vector<bool>& hasStart, const Progress& progress) {
    // This is some tens of megabytes. A level whose search was put away is searched a second time.
    constexpr std::size_t mostNodesKept = 80'000;
    const Content& content = validator.content();
    LevelTour tour(validator.sharedContent(), everyCharacter(content), progress);
    tour.limitNodes(mostNodesKept);
    const bool begins = at(hasStart, content.firstLevel);
    if (begins)
        tour.begin();
    const bool wins = !tour.visits().empty() && tour.stepsToWin().front() != LevelTour::noWin;
    for (int level = 0; level < countOf(hasStart); ++level)
        if (at(hasStart, level))
            tour.assumeArrival(level);
    for (int level = 0; level < countOf(hasStart); ++level)
        if (at(hasStart, level))
            checkLevel(validator, tour, level, progress.step(1, 1));
    if (begins && !wins)
        checkEnding(validator, progress.step(1, 1));
}

} // namespace

void checkReach(Validator& validator, const std::vector<bool>& hasStart, const Progress& progress) {
    if (modeOf(validator.content()).spansLevels()) {
        checkAdventure(validator, hasStart, progress);
        return;
    }
    for (int level = 0; level < countOf(hasStart); ++level) {
        if (!at(hasStart, level))
            continue;
        const Progress part = progress.step(level, countOf(hasStart));
        LevelTour tour(withFirstLevel(validator.content(), level), everyCharacter(validator.content()), part);
        tour.begin();
        checkLevel(validator, tour, level, part.step(1, 1));
    }
}

} // namespace fuseyard::platformer
