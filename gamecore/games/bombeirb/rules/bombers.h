#pragma once

#include "gamecore/games/bombeirb/rules/board.h"

namespace fuseyard::bombeirb {

/// Gives a player the starting lives, bombs and range, and stands it on a cell.
void enterBomber(TickContext& context, Entity& player, int level, Cell cell);

/// Notes that a level has been reached. False when it had been before.
bool visit(TickContext& context, int level);

int bombsInHand(const World& world, const Entity& player);

/// The phase of a tick that moves one living player: steps, pushes, doors and what it picks up.
void movePlayer(TickContext& context, Entity& player);

void layBomb(TickContext& context, const Entity& player);

/// Takes a life, unless the player is invulnerable.
void hurt(TickContext& context, Entity& player, PlayerId cause);

} // namespace fuseyard::bombeirb
