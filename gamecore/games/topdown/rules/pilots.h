#pragma once

#include "gamecore/games/topdown/rules/ground.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::topdown {

bool isArena(const Content& content);

/// Brings a player to life at its spawn, or as near as there is room.
void enterPilot(TickContext& context, const Ground& ground, Entity& player);
/// Puts a player where it fits, as near to `place` as it can.
void standPilot(const TickContext& context, const Ground& ground, Entity& player, Vec place);

/// The phase of a tick that moves one living player by the actions that it holds.
void movePlayer(TickContext& context, const Ground& ground, Entity& player);
/// Fires, and takes up or puts away a trap.
void useWeapons(TickContext& context, Entity& player);

/// Takes health from a living player or monster. `attacker` is rewarded for a kill.
void hurt(TickContext& context, Entity& target, int damage, PlayerId attacker);

} // namespace fuseyard::topdown
