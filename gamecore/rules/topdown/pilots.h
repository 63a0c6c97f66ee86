#pragma once

#include "gamecore/rules/topdown/ground.h"
#include "gamecore/rules/turn.h"

namespace fuseyard::topdown {

bool isArena(const Content& content);

/// Brings a player to life at its spawn, or as near as there is room.
void enterPilot(Turn& turn, const Ground& ground, Entity& player);
/// Puts a player where it fits, as near to `place` as it can.
void standPilot(const Turn& turn, const Ground& ground, Entity& player, Vec place);

/// The phase of a tick that moves one living player by the actions that it holds.
void movePlayer(Turn& turn, const Ground& ground, Entity& player);
/// Fires, and takes up or puts away a trap.
void useWeapons(Turn& turn, Entity& player);

/// Takes health from a living player or monster. `attacker` is rewarded for a kill.
void hurt(Turn& turn, Entity& target, int damage, PlayerId attacker);

} // namespace fuseyard::topdown
