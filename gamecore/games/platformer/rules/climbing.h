#pragma once

#include "gamecore/games/platformer/rules/hero_motion.h"

namespace fuseyard::platformer {

/// Whether the middle of the box is in front of a ladder, at the height of its feet or of its centre.
bool isOnLadder(const Terrain& terrain, const Box& box);

/// Lets the hero take hold of a ladder, climb, or let go. Returns true if it is climbing, and has its velocity for this
/// tick.
bool climb(HeroMotion& motion);

} // namespace fuseyard::platformer
