#pragma once

#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// Makes the checkpoint the place where the hero respawns, unless it is earlier than the hero's present one.
///
/// If both have an `order`, that decides. Otherwise a checkpoint is earlier if the hero has touched it before, or if
/// it is both nearer to the start and further from the goal. Either distance alone would misjudge a detour.
void reachCheckpoint(TickContext& context, const Entity& checkpoint, Entity& hero);

} // namespace fuseyard::platformer
