#pragma once

#include "gamecore/games/platformer/rules/combat.h"

namespace fuseyard::platformer {

/// Returns the prefab of a weapon's bullet, whose `Bullet` component also holds the weapon's numbers.
const Entity& weaponOf(const Content& content, int weapon);

/// Switches weapons and shoots, as the hero's input asks.
void useWeapon(TickContext& context, Entity& hero);

/// Moves every bullet, and removes those that hit something or have expired.
void moveBullets(TickContext& context, const Terrain& terrain, const Fighters& fighters);

} // namespace fuseyard::platformer
