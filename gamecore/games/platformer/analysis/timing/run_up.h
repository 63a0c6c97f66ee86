#pragma once

#include "gamecore/games/platformer/analysis/timing/jump_steering.h"

#include <deque>

namespace fuseyard::platformer {

/// The consecutive ticks of a `RunUp` in which a take-off works.
struct TakeOffWindow {
    int first = 0;
    int last = 0;
    Tick ticks = 1; ///< It may be less than the span of the ticks, if the place matters more than the time.

    int middle() const { return (first + last) / 2; }
};

/// The ticks before a leap, in each of which a player might take off. It measures in which of them that works.
///
/// A player who is late goes on as before, so a run-up continues with the same keys past its given inputs. A player who
/// stands still has to choose a place as well as a time. Such a jump is also tried from the places to its left and
/// right, and each small step between them counts as a tick.
class RunUp {
public:
    /// The run-up plays `inputs` from `start`, and then holds `onward`.
    RunUp(Playout start, std::vector<Actions> inputs, Actions onward);

    /// Returns the game before a tick, or null if the hero is hurt or gone by then.
    const Playout* before(int index);
    /// Returns the inputs of the ticks before `index`, for which `before` must not be null.
    std::vector<Actions> inputsBefore(int index) const;
    /// Measures the window around a take-off that is known to work, up to `widest` ticks. Once the window is twice as
    /// wide as people need, it tries only every `stride`th tick, until one fails.
    TakeOffWindow measure(JumpSteering& steering, int takeOff, Tick widest, int stride = 1);

private:
    /// Returns from how many places side by side the leap works.
    static Tick countPlaces(JumpSteering& steering, const Playout& standing, Tick widest, int stride);

    std::deque<Playout> m_games;
    std::vector<Actions> m_inputs;
    int m_givenInputs;
    Actions m_onward;
    bool m_hasEnded = false;
};

/// Returns the number of ticks within which a leap of a route works as the route runs up to it, up to `widest`.
Tick windowOf(const RouteTrace& trace, const Leap& leap, Tick widest, int stride = 1);

/// Returns the window that a jump has for a player who has landed sooner on the floor before it, and so has more of
/// that floor to run on. Returns 0 if the route's own landing is not what limits the window.
Tick windowAfterSoonerLanding(const RouteTrace& trace, const Leap& leap, Tick widest, int stride);

} // namespace fuseyard::platformer
