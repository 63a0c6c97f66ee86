#pragma once

#include "gamecore/analysis/validator.h"

namespace fuseyard::platformer {

/// Checks what can be told without moving anyone, such as objects in walls, in the level in which `content` begins.
/// Returns whether that level has a spawn point.
bool checkPlacement(Validator& validator, const Content& content, const Progress& progress);

} // namespace fuseyard::platformer
