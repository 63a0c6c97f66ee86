#pragma once

#include "gamecore/games/platformer/rules/hero_motion.h"

namespace fuseyard::platformer {

/// How long a hero cannot steer after a wall jump. Without that, it could climb any single wall.
inline constexpr Tick wallJumpTicks = 10;
inline constexpr Fixed wallSlideSpeed = 3_u;

/// Returns whether the hero lacked the ability.
bool grantAbility(Hero& hero, Ability ability);

/// Lets a hero who is in the air jump off a wall or jump again, if it has the ability and the player asks for it.
void jumpInTheAir(HeroMotion& motion);
/// Slows the fall of a hero who steers against a wall. Call it after gravity, for a hero who can jump off walls.
void slideDownWall(HeroMotion& motion);

} // namespace fuseyard::platformer
