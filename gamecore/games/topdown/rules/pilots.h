#pragma once

#include "gamecore/games/topdown/rules/ground.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::topdown {

/// Brings a player into play with full health, at their spawn point or as near to it as there is room.
void spawnPilot(TickContext& context, const Ground& ground, Entity& player);
/// Spawns a dead player again, and reports that as an event.
void revivePilot(TickContext& context, const Ground& ground, Entity& player);
/// Puts a player's centre at `place`, or in the nearest cell where the player fits.
void placePilot(const TickContext& context, const Ground& ground, Entity& player, Vec place);

/// Moves one living player by the actions that they hold. Play and prediction both call it.
void movePlayer(TickContext& context, const Ground& ground, Entity& player);
/// Picks up the repair kits that a player touches.
void takeKits(TickContext& context, Entity& player);

/// Takes health from `target`, which must be a player or a monster. The mode rewards `attacker`, unless it is 0, for a
/// kill.
void hurt(TickContext& context, Entity& target, int damage, PlayerId attacker, EntityId source = 0);

} // namespace fuseyard::topdown
