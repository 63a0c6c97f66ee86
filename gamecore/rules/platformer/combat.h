#pragma once

#include "gamecore/physics/broad_phase.h"
#include "gamecore/physics/terrain.h"
#include "gamecore/rules/turn.h"

namespace fuseyard::platformer {

/// The heroes and enemies in play, where they stood when it was made.
using Fighters = BroadPhase<Entity*>;

Fighters fightersOf(Turn& turn);

/// Alive, and not past the goal.
bool inPlay(const Entity& fighter);

struct Blow {
    int damage = 0;
    int side = 0;          ///< Where it knocks the target: -1 left, 1 right, 0 straight up.
    PlayerId attacker = 0; ///< Who scores by it.
};

void hurt(Turn& turn, Entity& target, const Blow& blow);
void kill(Turn& turn, Entity& target, PlayerId killer);

/// The prefab of a weapon's bullet.
const Entity& weaponOf(const Content& content, int weapon);
/// Changes weapon and shoots, as the hero's actions ask.
void useWeapon(Turn& turn, Entity& hero);

void moveBullets(Turn& turn, const Terrain& terrain, const Fighters& fighters);
void strikeWithSpecials(Turn& turn, const Terrain& terrain, const Fighters& fighters);

/// What a hero's special breaks and hurts in this tick.
Box reachOfSpecial(const Entity& hero);

} // namespace fuseyard::platformer
