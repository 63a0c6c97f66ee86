#pragma once

#include "gamecore/analysis/validation_report.h"
#include "gamecore/games/platformer/analysis/timing/route_trace.h"

namespace fuseyard::platformer {

/// A route through one level, with the window of each of its leaps.
struct TimedPath {
    /// A leap, and the number of ticks within which its take-off works.
    struct TimedLeap {
        Leap leap;
        Tick window;
    };

    std::vector<MoveSimulator::Frame> frames;
    std::vector<TimedLeap> leaps = {};
    /// The take-offs of tight leaps that the route makes only because its later inputs need their exact landing.
    std::vector<int> needlessLeaps = {};

    /// Returns the narrowest window among the leaps that begin in the first `ticks`, or else `widestWindow`.
    Tick narrowest(int ticks = std::numeric_limits<int>::max()) const;
    /// Returns the line of the hero's feet, cut into the leaps and the ways between them.
    std::vector<Reach::TimedLeg> legs() const;
};

std::vector<Actions> inputsOf(std::span<const MoveSimulator::Frame> frames);
/// Returns the frames of a route, with none of its leaps measured yet.
TimedPath untimedPathOf(const RouteTrace& trace);
/// Measures each leap of a route as it is, up to `widest` ticks. `stride` is that of `RunUp::measure`.
TimedPath measurePath(const RouteTrace& trace, Tick widest, int stride = 1);

} // namespace fuseyard::platformer
