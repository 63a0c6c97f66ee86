#pragma once

#include "gamecore/games/platformer/team_components.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// Returns the first flag of a team, or null.
const Entity* findFlag(const World& world, Team team);

/// Whether the hero carries a flag.
bool carriesAFlag(const World& world, const Entity& hero);

/// Lets heroes take, drop, return and capture flags, and moves each flag with its carrier.
void updateFlags(TickContext& context);

} // namespace fuseyard::platformer
