#pragma once

#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/combat.h"

namespace fuseyard::platformer {

/// The upward speed of a boss's leap, and the fastest that it moves sideways in one.
inline constexpr Fixed bossLeapSpeed = 13_u;
inline constexpr Fixed bossLeapStride = 7_u;

/// A boss cannot be shot from afar in its sleep, nor while it begins a phase.
inline bool isVulnerable(const Boss& boss) {
    return boss.state != BossState::Asleep && boss.state != BossState::Roaring;
}

/// Plays one tick of a boss's fight, and chooses its velocity. Returns false while it rests between attacks, when its
/// other behaviours move it.
bool runBoss(TickContext& context, const Terrain& terrain, const Fighters& fighters, Entity& entity);

/// Opens the boss's gate, and removes all shots. A boss never returns.
void onBossDefeated(TickContext& context, Entity& entity);

/// Returns the boss who is awake on a level, or null.
const Entity* findFightingBoss(const World& world, int level);

} // namespace fuseyard::platformer
