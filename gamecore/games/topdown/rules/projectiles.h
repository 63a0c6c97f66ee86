#pragma once

#include "gamecore/games/topdown/rules/ground.h"
#include "gamecore/physics/broad_phase.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::topdown {

/// The living players and monsters, where they stood when it was made.
using Targets = BroadPhase<Entity*>;

bool isTarget(const Entity& entity);
Targets targetsOf(TickContext& context);

/// How many of a player's projectiles are in the air.
int shotsInFlight(const World& world, PlayerId player);

/// Fires a copy of a projectile's prefab from a player or a monster.
void launch(TickContext& context, const Entity& shooter, const char* prefab, int degrees, int damage);

/// What a projectile ran into during one tick. At most one of the two is set.
struct ShotHit {
    Entity* target = nullptr;
    bool wall = false;
};

/// Moves a projectile by one tick, and marks it for removal if it hits something or its time is up. It does no damage,
/// so prediction can call it.
ShotHit flyShot(TickContext& context, const Ground& ground, const Targets& targets, Entity& shot);
/// Moves all projectiles and applies their damage.
void moveProjectiles(TickContext& context, const Ground& ground, const Targets& targets);

} // namespace fuseyard::topdown
