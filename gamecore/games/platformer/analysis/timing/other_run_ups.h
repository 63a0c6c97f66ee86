#pragma once

#include "gamecore/games/platformer/analysis/timing/jump_steering.h"

namespace fuseyard::platformer {

/// Another way to make a leap of a route.
struct WiderLeap {
    Tick window;
    int leavesRouteAt;           ///< The first tick of the route that it replaces.
    std::vector<Actions> inputs; ///< They lead from there to the landing.
    Playout end;
};

/// Tries what a person does about a hard leap: to stop and jump from a stand, to go back for a longer run-up, and to
/// wait for a better moment of a platform or a saw. For a leap that is too tight, it also tries walking up to it.
///
/// Returns the most forgiving of these, if its window is wider than `window`. It stops at one of `wanted` ticks, or
/// once it has done `budget` work.
std::optional<WiderLeap> findWiderLeap(const RouteTrace& trace, const Leap& leap, Tick window, Tick wanted,
                                       std::int64_t budget);

} // namespace fuseyard::platformer
