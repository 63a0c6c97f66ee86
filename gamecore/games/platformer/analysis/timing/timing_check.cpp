#include "gamecore/games/platformer/analysis/timing/timing_check.h"

#include "gamecore/games/platformer/analysis/jump_reach.h"
#include "gamecore/games/platformer/analysis/timing/route_planner.h"
#include "gamecore/games/platformer/rules/modes.h"

namespace fuseyard::platformer {
namespace {

/// A visit of a level, and the way in which it is to be left.
struct Crossing {
    const LevelVisit* visit;
    Objective objective;
};

/// Returns the crossings of a level on the way to a win. If that way skips the level, any crossing of it will do.
std::vector<Crossing> crossingsOf(const LevelTour& tour, int level) {
    const auto& visits = tour.visits();
    const std::vector<int> stepsToWin = tour.stepsToWin();
    std::vector<Crossing> crossings;
    for (int index = 0; index >= 0 && at(stepsToWin, index) != LevelTour::noWin;) {
        const LevelVisit::Exit& exit = *tour.bestExit(index, stepsToWin);
        if (at(visits, index)->level() == level)
            crossings.push_back({at(visits, index).get(), exit.objective});
        index = exit.wins ? -1 : exit.next;
    }
    for (int index = 0; index < countOf(visits) && crossings.empty(); ++index) {
        const LevelVisit::Exit* exit = tour.bestExit(index, stepsToWin);
        if (at(visits, index)->level() == level)
            crossings.push_back({at(visits, index).get(), exit ? exit->objective : Objective()});
    }
    return crossings;
}

void reportTightLeaps(Validator& validator, const LevelVisit& visit, int start, int character, const TimedPath& path) {
    for (const auto& [leap, window] : path.leaps) {
        if (window >= narrowestFairWindow || std::ranges::count(path.needlessLeaps, leap.takeOff) > 0)
            continue;
        const QString seconds = QString::number(static_cast<double>(window) / ticksPerSecond, 'f', 2);
        const QString ticks =
            window == 1 ? phrase("one tick (%1 s)", seconds) : phrase("%1 ticks (%2 s)", window, seconds);
        const QString what = leap.isJump ? phrase("This jump works only if the player takes off within %1", ticks)
                                         : phrase("The player gets past here only by setting off within %1", ticks);
        const JumpGraph::Path shown{start, {path.frames.begin(), path.frames.begin() + leap.arrival + 1}};
        validator.add({.severity = Problem::Warning,
                       .code = "tight-jump",
                       .message = phrase("%1, and people need at least %2. No more forgiving way was found.", what,
                                         narrowestFairWindow),
                       .level = visit.level(),
                       .place = at(path.frames, std::max(0, leap.takeOff - 1)).box,
                       .demonstration = [route = routeAlong(visit, shown, character)] { return route; }});
    }
}

std::vector<Reach::TimedLeg> checkCrossing(Validator& validator, const Crossing& crossing, const Progress& progress) {
    constexpr std::int64_t budget = 20'000;
    constexpr int stride = 6;
    const ReachSearch& search = *crossing.visit->search;
    for (const int character : everyCharacter(search.level().content())) {
        const JumpGraph::Witness witness = search.witnessOf(crossing.objective, character);
        if (!witness)
            continue;
        const JumpGraph::Path known = search.graph().pathOf(witness);
        const JumpGraph::Node first{{std::make_shared<const HeroState>(at(search.starts(), known.start)), {}}};
        const HeroState start = search.graph().stateFor(first, witness.character);
        RoutePlanner planner(search, crossing.objective, character, progress);
        TimedPath path = planner.improve(start, known.frames, {.budget = budget, .stride = stride});
        reportTightLeaps(validator, *crossing.visit, known.start, witness.character, path);
        planner.allowForSoonerLandings(path, start, stride);
        return path.legs();
    }
    return {};
}

} // namespace

std::vector<Reach::TimedLeg> checkTiming(Validator& validator, const LevelTour& tour, int level,
                                         const Progress& progress) {
    if (!modeOf(validator.content()).usesGoals() || tour.visits().empty())
        return {};
    std::vector<Reach::TimedLeg> legs;
    for (const Crossing& crossing : crossingsOf(tour, level))
        std::ranges::move(checkCrossing(validator, crossing, progress), std::back_inserter(legs));
    return legs;
}

} // namespace fuseyard::platformer
