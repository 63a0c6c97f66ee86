#pragma once

#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/board.h"

namespace fuseyard::bombeirb {

/// Brings a player into play on a cell, with the starting lives, bombs and range.
void respawnBomber(TickContext& context, Entity& player, int level, Cell cell);

/// Records that a level has been reached. Returns false if it had been reached before.
bool markVisited(TickContext& context, int level);

/// How many of a player's bombs are not laid at present.
int bombsInHand(const World& world, const Entity& player);

/// The phase of a tick that moves one living player: steps, pushes, doors and what it picks up.
void movePlayer(TickContext& context, Entity& player);

/// Lays a bomb on the player's cell. Does nothing if the player has none left, or the cell is not bare floor.
void layBomb(TickContext& context, Entity& player);

/// Puts a bomb of the player's on its cell. The owner and the fuse of `bomb` are filled in.
void spawnBomb(TickContext& context, const Entity& player, Bomb bomb);

/// Takes all lives, whatever protects the player.
void crushBomber(TickContext& context, Entity& player);

/// Takes a life or a shield, unless the player is invulnerable or the round is decided. `cause` is the attacker, or 0.
/// A teammate does no harm.
void hurtBomber(TickContext& context, Entity& player, PlayerId cause, EntityId source = 0);

} // namespace fuseyard::bombeirb
