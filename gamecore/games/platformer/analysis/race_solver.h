#pragma once

#include "gamecore/analysis/route.h"

namespace fuseyard::platformer {

/// Finds inputs with which the first character wins a race alone, or proves that no character can.
///
/// The route search leaves out enemies and scripts, so the solver plays its route in the real game, shooting at what is
/// near. Wherever the hero is knocked off the route, it searches again from there. So `Solved` always means that the
/// inputs have won, and `Impossible` that the upper bound of every character leaves out every goal.
Solution solveRace(const ContentPtr& content, std::uint32_t seed, const Progress& progress);

} // namespace fuseyard::platformer
