#pragma once

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/settings.h"
#include "gamecore/physics/broad_phase.h"
#include "gamecore/physics/terrain.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// How long a hero or an enemy cannot steer after it was hit.
inline constexpr Tick stunTicks = 14;

/// How long spikes and hazards spare a hero whom one of them has hit.
inline constexpr Tick touchProofTicks = 30;

/// The upward speed of a hero who is hit from the side, as by an enemy or a bullet.
inline Fixed sideHitLift(const PlatformerSettings& settings) {
    return settings.knockBack / 2;
}

/// The upward speed of a hero who is hit from below, as by spikes.
inline Fixed upwardHitLift(const PlatformerSettings& settings) {
    return settings.knockBack * 2;
}

/// The sideways speed of an enemy that is hit. It stays on the ground, or else it would fly over the next shot.
inline Fixed enemyKnockBack(const PlatformerSettings& settings) {
    return settings.knockBack / 2;
}

/// A spatial index of the heroes and enemies who are in play on the match's level. It keeps the places that they had
/// when it was made.
using Fighters = BroadPhase<Entity*>;

Fighters fightersOf(TickContext& context);
/// Leaves out the enemies.
Fighters heroesOf(TickContext& context);

/// Whether a hero or an enemy is alive and has not finished. It must have `Health`.
Q_ALWAYS_INLINE bool inPlay(const Entity& fighter) {
    return fighter.get<Health>().current > 0 && !(fighter.has<Player>() && fighter.get<Player>().out);
}

/// One instance of damage.
struct Hit {
    int damage = 0;
    int side = 0;          ///< The target is knocked to the left for -1, to the right for 1, and straight up for 0.
    PlayerId attacker = 0; ///< The player who scores by it, or 0.
    bool isWeapon = false; ///< A shield stops a player's weapon, and in some modes it spares the other players.
    EntityId source = 0;   ///< The enemy or other entity that deals it, which scripts are told of.
};

/// Whether the weapons of the player `attacker` can hurt a hero or an enemy at all.
bool canBeHurtBy(const Content& content, const World& world, const Entity& target, PlayerId attacker);

/// Damages, stuns and knocks back the target, unless it is invincible or out of play.
void hurt(TickContext& context, Entity& target, const Hit& hit);
/// Takes the damage of a hit that does not kill, stuns the target and knocks it back. It changes nothing else.
void sufferHit(const PlatformerSettings& settings, Tick now, Entity& target, const Hit& hit);
/// Returns the hit of a hazard that is not deadly, and is at `place`.
Hit hitOfHazard(const Entity& hazard, const Box& place, const Entity& hero);
/// Returns whether spikes or a hazard can hit the hero now. If so, they spare it from now on for `touchProofTicks`.
bool beginTouchProof(Tick now, Hero& hero);
/// `danger` is spikes or lava. Spikes and hazards hurt a hero at most twice a second.
void hurtByTile(TickContext& context, Entity& hero, Collision danger);
void hurtByHazard(TickContext& context, Entity& hero, const Entity& hazard);
void kill(TickContext& context, Entity& target, PlayerId killer);

/// Returns the area in which a hero's special attack breaks tiles and hurts others in this tick. It extends as far as
/// the next tick's move, so that tiles break before they can stop the hero.
Box specialAttackArea(const Entity& hero);
void breakTiles(TickContext& context, const Terrain& terrain, int level, const Box& area);
/// Hurts the other fighters in `area`. One use of a special hits each of them only once.
void hitWithSpecial(TickContext& context, const Fighters& fighters, const Entity& hero, const Box& area);

} // namespace fuseyard::platformer
