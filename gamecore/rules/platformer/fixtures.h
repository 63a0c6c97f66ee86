#pragma once

#include "gamecore/rules/platformer/combat.h"

/// What is built into a level: platforms, items, springs, checkpoints and the goal.
namespace fuseyard::platformer {

/// Where a moving platform is at a tick.
Box platformBox(const Entity& platform, Tick now);
/// Moves the moving platforms, and whoever stands on them.
void movePlatforms(Turn& turn);
/// The part of `touchFixtures` that moves one hero.
void touchSprings(Turn& turn, Entity& hero);

void touchFixtures(Turn& turn, const Fighters& fighters);

} // namespace fuseyard::platformer
