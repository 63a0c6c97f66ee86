#pragma once

#include "gamecore/games/bombeirb/rules/board.h"

namespace fuseyard::bombeirb {

/// The ticks between a monster's steps.
Tick periodOn(const TickContext& context, int level);

/// Adds a monster, which waits one period before its first step. A peaceful game gets none.
void spawnMonster(TickContext& context, int level, Cell cell, const Entity* placed = nullptr);

void moveMonsters(TickContext& context);

/// Hurts the players who share a cell with a monster.
void touchMonsters(TickContext& context);

} // namespace fuseyard::bombeirb
