#pragma once

#include "gamecore/analysis/validator.h"

namespace fuseyard::platformer {

/// Searches the levels that `hasStart` marks. It reports what is out of reach, pits, unfair spawn points and an
/// adventure that cannot be ended, and gives the validator each level's `Reach`.
void checkReach(Validator& validator, const std::vector<bool>& hasStart, const Progress& progress);

} // namespace fuseyard::platformer
