#pragma once

#include "gamecore/games/platformer/rules/hero_motion.h"

namespace fuseyard::platformer {

/// It slows a body that is faster than a swimmer, as after a dive.
inline constexpr Fixed waterDrag = 1_u;

/// Whether the centre of the box is in water.
bool isInWater(const Terrain& terrain, const Box& box);

/// Lets a hero who is in water swim, sink or leap out. Returns true if it is swimming, and has its velocity for this
/// tick.
bool swim(HeroMotion& motion);

} // namespace fuseyard::platformer
