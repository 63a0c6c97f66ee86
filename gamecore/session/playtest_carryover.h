#pragma once

#include "gamecore/rules/content.h"

namespace fuseyard {

/// Fills a world of an edited map with the entities and the scripts' state of a game that was played before the edit.
///
/// An object is untouched when both maps begin it as the same entity. It goes on as play left it, or stays gone. An
/// object that was changed or added begins anew, and one that was removed goes. What play made, and the players, go on.
/// Entities keep their ids, so whatever refers to one needs no change.
///
/// `world` is as `createWorld` made it for `edited`, at the tick and on the level of `old`. Both contents have the same
/// game and mode.
void carryOver(const Content& edited, const Content& before, const World& old, World& world);

} // namespace fuseyard
