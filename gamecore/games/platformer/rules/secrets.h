#pragma once

#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// Puts a `Secret` into the world for each patch of joined tiles on a front layer that fades.
void spawnSecrets(TickContext& context);

/// Marks a secret as found when the centre of a hero has moved behind it.
void findSecrets(TickContext& context);

} // namespace fuseyard::platformer
