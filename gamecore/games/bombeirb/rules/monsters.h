#pragma once

#include "gamecore/games/bombeirb/rules/board.h"

namespace fuseyard::bombeirb {

/// The ticks between two steps of a monster on a level. Monsters are faster on later levels.
Tick stepIntervalOn(const TickContext& context, int level);

/// Adds a monster, which waits one step interval before it moves. It is a copy of `placed`, or else of the prefab.
/// Does nothing in a peaceful game.
void spawnMonster(TickContext& context, int level, Cell cell, const Entity* placed = nullptr);

/// Steps the monsters that are due. Those on a level without a player are frozen.
void moveMonsters(TickContext& context);

/// Removes a monster. `cause` is the player who killed it, or 0.
void killMonster(TickContext& context, Entity& monster, PlayerId cause);

/// Hurts the players who share a cell with a monster.
void touchMonsters(TickContext& context);

} // namespace fuseyard::bombeirb
