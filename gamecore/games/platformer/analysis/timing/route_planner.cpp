#include "gamecore/games/platformer/analysis/timing/route_planner.h"

#include "gamecore/games/platformer/analysis/timing/other_run_ups.h"
#include "gamecore/games/platformer/analysis/timing/run_up.h"
#include "gamecore/games/platformer/analysis/timing/way_finder.h"

namespace fuseyard::platformer {
namespace {

/// A false warning costs a designer more than a slow check, so a route that is too tight gets this much more work.
constexpr std::int64_t budgetForTightRoutes = 1'000'000;

constexpr std::int64_t patienceForAnyWay = 300'000;
constexpr std::int64_t patienceForABetterWay = 40'000;

std::int64_t budgetForRunUps(Tick window) {
    return window < narrowestFairWindow ? 150'000 : 15'000;
}

} // namespace

RoutePlanner::RoutePlanner(const ReachSearch& search, const Objective& objective, int character, Progress progress)
    : m_guide(search, objective, character), m_context(search.level()), m_progress(std::move(progress)) {}

std::optional<TimedPath> RoutePlanner::plan(const HeroState& start, const Effort& effort) {
    std::optional<std::vector<Actions>> way = findWay(m_guide, m_context, start, patienceForAnyWay);
    if (!way && !m_guide.bans().empty()) {
        m_guide.setBans({});
        way = findWay(m_guide, m_context, start, patienceForAnyWay);
    }
    if (!way)
        return std::nullopt;
    return planFrom(start, *way, effort);
}

TimedPath RoutePlanner::improve(const HeroState& start, std::span<const MoveSimulator::Frame> known,
                                const Effort& effort) {
    if (std::optional<TimedPath> path = plan(start, effort))
        return *std::move(path);
    return withNeedlessLeaps(planFrom(start, inputsOf(known), effort), start);
}

void RoutePlanner::allowForSoonerLandings(TimedPath& path, const HeroState& start, int stride) {
    const RouteTrace trace(Playout(m_context, start), inputsOf(path.frames));
    for (auto& [leap, window] : path.leaps)
        if (window >= narrowestFairWindow && window < widestWindow)
            window = std::max(window, windowAfterSoonerLanding(trace, leap, widestWindow, stride));
}

/// The known path was the quickest that the search found, so it may skip a ledge by a jump that nobody has to make.
TimedPath RoutePlanner::withNeedlessLeaps(TimedPath path, const HeroState& start) {
    const RouteTrace trace(Playout(m_context, start), inputsOf(path.frames));
    const int startNode = m_guide.nodeAt(keyOf(trace.level(), start));
    for (const auto& [leap, window] : path.leaps) {
        const std::optional<WayGuide::Ban> ban = window < narrowestFairWindow ? banOf(trace, leap) : std::nullopt;
        if (!ban || !m_guide.hasPlainJump(*ban))
            continue;
        m_guide.setBans({*ban});
        if (m_guide.costFrom(startNode) != WayGuide::noWay)
            path.needlessLeaps.push_back(leap.takeOff);
    }
    m_guide.setBans({});
    return path;
}

bool RoutePlanner::isWorthImproving(Tick narrowest) const {
    m_progress.report(0, 1);
    const std::int64_t budget = m_effort.budget + (narrowest < narrowestFairWindow ? budgetForTightRoutes : 0);
    return narrowest < m_effort.widest && m_context.work - m_workAtStart < budget;
}

TimedPath RoutePlanner::planFrom(const HeroState& start, const std::vector<Actions>& firstWay, const Effort& effort) {
    Q_ASSERT(effort.widest >= narrowestFairWindow && effort.widest <= widestWindow);
    m_effort = effort;
    m_workAtStart = m_context.work;
    // A route is better if it has a wider narrowest window, or else fewer leaps that are too tight.
    const auto meritOf = [](const TimedPath& path) {
        const auto isTight = [](const TimedPath::TimedLeap& each) { return each.window < narrowestFairWindow; };
        return std::pair(path.narrowest(), -std::ranges::count_if(path.leaps, isTight));
    };

    Candidate route = refine(start, firstWay);
    TimedPath best = route.path;
    std::vector<WayGuide::Ban> bestBans = m_guide.bans();
    std::vector<WayGuide::Ban> needed; // The jumps without which there is no way.
    while (isWorthImproving(best.narrowest())) {
        const Tick tooNarrow = std::max(best.narrowest(), narrowestFairWindow - 1);
        std::optional<std::vector<Actions>> way;
        bool isAtItsLimit = false;
        for (const auto& [leap, window] : route.path.leaps) {
            const std::optional<WayGuide::Ban> ban = window <= tooNarrow ? banOf(route.trace, leap) : std::nullopt;
            if (!ban || m_guide.isBanned(ban->from, ban->to) || std::ranges::count(needed, *ban) > 0)
                continue;
            if (!isWorthImproving(best.narrowest()))
                break;
            std::vector<WayGuide::Ban> bans = m_guide.bans();
            bans.push_back(*ban);
            m_guide.setBans(bans);
            m_context.work += m_guide.workOfMeasuring();
            if (std::optional<std::vector<Actions>> around =
                    findWay(m_guide, m_context, start, patienceForABetterWay)) {
                way = std::move(around);
                continue;
            }
            needed.push_back(*ban);
            bans.pop_back();
            m_guide.setBans(bans);
            // No route is wider than this jump. Only those that are too tight are still worth avoiding.
            isAtItsLimit = window >= narrowestFairWindow;
            if (isAtItsLimit)
                break;
        }
        if (!way || isAtItsLimit)
            break;
        route = refine(start, *way);
        if (meritOf(route.path) > meritOf(best)) {
            best = route.path;
            bestBans = m_guide.bans();
        }
    }
    m_guide.setBans(std::move(bestBans));
    return best;
}

RoutePlanner::Candidate RoutePlanner::refine(const HeroState& start, const std::vector<Actions>& inputs) {
    RouteTrace trace(Playout(m_context, start), inputs);
    TimedPath path = measurePath(trace, m_effort.widest, m_effort.stride);
    Candidate route{std::move(trace), std::move(path)};
    widen(route, start, narrowestFairWindow);
    if (route.path.narrowest() >= narrowestFairWindow)
        widen(route, start, attainableWindow(route));
    return route;
}

Tick RoutePlanner::attainableWindow(const Candidate& route) {
    std::vector<TimedPath::TimedLeap> leaps = route.path.leaps;
    std::ranges::stable_sort(leaps, {}, &TimedPath::TimedLeap::window);
    Tick attainable = m_effort.widest;
    for (const auto& [leap, window] : leaps) {
        if (window >= attainable)
            break;
        if (!isWorthImproving(window))
            return window;
        const auto wider = findWiderLeap(route.trace, leap, window, attainable, budgetForRunUps(window));
        attainable = wider ? wider->window : window;
    }
    return attainable;
}

void RoutePlanner::widen(Candidate& route, const HeroState& start, Tick wanted) {
    int settledTicks = 0;
    for (int index = 0; index < countOf(route.path.leaps); ++index) {
        const auto [leap, window] = at(route.path.leaps, index);
        if (window >= wanted || leap.takeOff < settledTicks || !isWorthImproving(window))
            continue;
        // A leap that has to be changed anyway may as well become comfortable.
        const Tick aim = std::max(wanted, std::min(3 * narrowestFairWindow, m_effort.widest));
        const std::optional<WiderLeap> wider = findWiderLeap(route.trace, leap, window, aim, budgetForRunUps(window));
        if (!wider)
            continue;
        const bool isLast = route.trace.moment(leap.arrival).outcome.footing == Footing::Left;
        const std::optional<std::vector<Actions>> onward =
            isLast ? std::vector<Actions>() : findWay(m_guide, m_context, wider->end.state(), patienceForABetterWay);
        if (!onward) {
            // The rest of the route works only from its own landing, but this leap is not what makes it hard.
            if (window < narrowestFairWindow)
                at(route.path.leaps, index).window = wider->window;
            continue;
        }
        std::vector<Actions> inputs = route.trace.inputs(0, wider->leavesRouteAt);
        std::ranges::copy(wider->inputs, std::back_inserter(inputs));
        const int landsAt = countOf(inputs);
        std::ranges::copy(*onward, std::back_inserter(inputs));
        RouteTrace trace(Playout(m_context, start), inputs);
        if (trace.moments().back().outcome.footing != Footing::Left)
            continue;

        TimedPath path = untimedPathOf(trace);
        for (const Leap& each : trace.leaps()) {
            const int place = countOf(path.leaps);
            const bool isAsBefore = place < index && each.arrival < wider->leavesRouteAt;
            path.leaps.push_back({each, isAsBefore ? at(route.path.leaps, place).window
                                                   : windowOf(trace, each, m_effort.widest, m_effort.stride)});
        }
        if (window >= narrowestFairWindow && path.narrowest() < route.path.narrowest())
            continue;
        route = {std::move(trace), std::move(path)};
        settledTicks = landsAt;
        index = -1;
    }
}

std::optional<WayGuide::Ban> RoutePlanner::banOf(const RouteTrace& trace, const Leap& leap) const {
    const int last = trace.lastFootingBefore(leap.takeOff);
    NodeKey landing = trace.moment(leap.arrival).key;
    if (trace.moment(leap.arrival).outcome.footing == Footing::Thrown)
        landing.kind = NodeKey::Sprung;
    const bool leaves = trace.moment(leap.arrival).outcome.footing == Footing::Left;
    const int from = m_guide.nodeAt(last >= 0 ? trace.moment(last).key : trace.before(0).key());
    const int to = leaves ? -1 : m_guide.nodeAt(landing);
    if (!leap.isJump || from < 0 || (to < 0 && !leaves))
        return std::nullopt;
    return WayGuide::Ban{from, to};
}

} // namespace fuseyard::platformer
