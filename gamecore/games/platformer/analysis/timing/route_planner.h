#pragma once

#include "gamecore/games/platformer/analysis/timing/timed_path.h"
#include "gamecore/games/platformer/analysis/timing/way_guide.h"

namespace fuseyard::platformer {

/// Looks for the most forgiving route to an objective: the one whose narrowest window is widest, and among those a
/// short one with few jumps.
///
/// Measuring a window takes many flights, so it measures only the routes that are worth having. It takes the cheapest
/// way that the `WayGuide` knows, and gives its narrowest leaps a better run-up. Then it bans the jumps that are still
/// the narrowest, and takes the cheapest way without them, until there is none or the budget is spent.
class RoutePlanner {
public:
    /// Says how hard it tries.
    struct Effort {
        Tick widest = widestWindow; ///< A window of this many ticks is wide enough, and is measured no further.
        /// The work after which it keeps a route that is fair, in the units of `JumpGraph::work`.
        std::int64_t budget = 0;
        int stride = 1; ///< That of `RunUp::measure`.
    };

    /// `search` must outlive it. Throws DiagnosticError if `progress` cancels its work.
    RoutePlanner(const ReachSearch& search, const Objective& objective, int character, Progress progress = {});
    Q_DISABLE_COPY_MOVE(RoutePlanner)
    ~RoutePlanner() = default;

    /// Plans from any state in the search's level. Returns nothing if the search's graph offers no way from there.
    std::optional<TimedPath> plan(const HeroState& start, const Effort& effort);
    /// Does the same from the start of a path that is known to meet the objective, and falls back on that.
    TimedPath improve(const HeroState& start, std::span<const MoveSimulator::Frame> known, const Effort& effort);

    /// Widens the fair windows of a path that are narrow only because it lands late before them. A person lands sooner.
    /// This is much cheaper than finding the route that does so, but the path's inputs no longer have those windows.
    void allowForSoonerLandings(TimedPath& path, const HeroState& start, int stride);

private:
    /// A route, and the windows of its leaps.
    struct Candidate {
        RouteTrace trace;
        TimedPath path;
    };

    TimedPath planFrom(const HeroState& start, const std::vector<Actions>& firstWay, const Effort& effort);
    TimedPath withNeedlessLeaps(TimedPath path, const HeroState& start);
    Candidate refine(const HeroState& start, const std::vector<Actions>& inputs);
    /// Returns the narrowest window that the route would have with the best run-ups.
    Tick attainableWindow(const Candidate& route);
    /// Gives each leap whose window is below `wanted` a better run-up, if there is one.
    void widen(Candidate& route, const HeroState& start, Tick wanted);
    std::optional<WayGuide::Ban> banOf(const RouteTrace& trace, const Leap& leap) const;
    /// Whether to go on improving a route with that narrowest window.
    bool isWorthImproving(Tick narrowest) const;

    WayGuide m_guide;
    PlayoutContext m_context;
    Progress m_progress;
    Effort m_effort;
    std::int64_t m_workAtStart = 0;
};

} // namespace fuseyard::platformer
