#pragma once

#include "gamecore/analysis/validator.h"

namespace fuseyard::platformer {

/// Searches the level in which `content` begins. It reports what is out of reach, pits and unfair spawn points, and
/// gives the validator the level's `Reach`.
void checkReach(Validator& validator, const ContentPtr& content, const Progress& progress);

} // namespace fuseyard::platformer
