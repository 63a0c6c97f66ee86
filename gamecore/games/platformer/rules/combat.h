#pragma once

#include "gamecore/physics/broad_phase.h"
#include "gamecore/physics/terrain.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// The heroes and enemies in play, where they stood when it was made.
using Fighters = BroadPhase<Entity*>;

Fighters fightersOf(TickContext& context);

/// Alive, and not past the goal.
bool inPlay(const Entity& fighter);

struct Blow {
    int damage = 0;
    int side = 0;          ///< Where it knocks the target: -1 left, 1 right, 0 straight up.
    PlayerId attacker = 0; ///< Who scores by it.
};

void hurt(TickContext& context, Entity& target, const Blow& blow);
void kill(TickContext& context, Entity& target, PlayerId killer);

/// The prefab of a weapon's bullet.
const Entity& weaponOf(const Content& content, int weapon);
/// Changes weapon and shoots, as the hero's actions ask.
void useWeapon(TickContext& context, Entity& hero);

void moveBullets(TickContext& context, const Terrain& terrain, const Fighters& fighters);
void strikeWithSpecials(TickContext& context, const Terrain& terrain, const Fighters& fighters);

/// What a hero's special breaks and hurts in this tick.
Box reachOfSpecial(const Entity& hero);

} // namespace fuseyard::platformer
