#pragma once

#include "gamecore/rules/content.h"

namespace fuseyard {

/// Fills a world of an edited map with the entities and the script state of a game that was played before the edit.
///
/// This is a three-way merge. The base is the world in which the map began before the edit, and the two sides are the
/// played world and the world in which the map begins now. An object is unchanged if both versions of the map spawn it
/// as the same entity. Such an object goes on as play left it, or stays gone. An object that was changed or added
/// starts again, and one that was removed disappears. The players, and whatever was spawned during play, go on.
/// Entities keep their ids, so references to them stay valid.
///
/// `world` must be as `createWorld` made it for `edited`, at the tick and on the level of `old`. Both contents must
/// have the same game and mode.
void carryOver(const Content& edited, const Content& before, const World& old, World& world);

} // namespace fuseyard
