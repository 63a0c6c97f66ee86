#pragma once

#include "gamecore/rules/bombeirb/board.h"

namespace fuseyard::bombeirb {

/// Gives a player the starting lives, bombs and range, and stands it on a cell.
void enterBomber(Turn& turn, Entity& player, int level, Cell cell);

/// Notes that a level has been reached. False when it had been before.
bool visit(Turn& turn, int level);

int bombsInHand(const World& world, const Entity& player);

/// The phase of a tick that moves one living player: steps, pushes, doors and what it picks up.
void movePlayer(Turn& turn, Entity& player);

void layBomb(Turn& turn, const Entity& player);

/// Takes a life, unless the player is invulnerable.
void hurt(Turn& turn, Entity& player, PlayerId cause);

} // namespace fuseyard::bombeirb
