#pragma once

#include "gamecore/rules/bombeirb/board.h"

namespace fuseyard::bombeirb {

/// The ticks between a monster's steps.
Tick periodOn(const Turn& turn, int level);

/// Adds a monster, which waits one period before its first step. A peaceful game gets none.
void spawnMonster(Turn& turn, int level, Cell cell, const Entity* placed = nullptr);

void moveMonsters(Turn& turn);

/// Hurts the players who share a cell with a monster.
void touchMonsters(Turn& turn);

} // namespace fuseyard::bombeirb
