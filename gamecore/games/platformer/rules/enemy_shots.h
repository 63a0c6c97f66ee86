#pragma once

#include "gamecore/games/platformer/rules/combat.h"

namespace fuseyard::platformer {

/// How long an enemy with `Shooting` winds up before it fires.
inline constexpr Tick shotWarningTicks = 30;

/// Fires one of the prefabs that have an `EnemyShot`, with its centre at `from`.
void fireEnemyShot(TickContext& context, QLatin1String prefab, Vec from, Vec velocity, int damage);

/// Lets an enemy with `Shooting` take aim or fire. Returns true while it stands still for that.
bool shootAtHeroes(TickContext& context, const Terrain& terrain, const Fighters& fighters, Entity& entity);

void moveEnemyShots(TickContext& context, const Terrain& terrain, const Fighters& fighters);

} // namespace fuseyard::platformer
