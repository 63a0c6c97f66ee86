#pragma once

#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// Lets the heroes push the crates of the level in play, and the crates fall. A crate that falls out of the level or
/// into lava returns to where it was placed.
void moveCrates(TickContext& context);

} // namespace fuseyard::platformer
