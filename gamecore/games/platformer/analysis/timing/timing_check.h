#pragma once

#include "gamecore/analysis/validator.h"
#include "gamecore/games/platformer/analysis/level_tour.h"

namespace fuseyard::platformer {

/// Finds the most forgiving route by which the tour leaves a level, and reports the jumps on it that are too tight.
/// Returns that route, which is empty if no exit of the level was reached.
std::vector<Reach::TimedLeg> checkTiming(Validator& validator, const LevelTour& tour, int level,
                                         const Progress& progress);

} // namespace fuseyard::platformer
