#pragma once

#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/board.h"

namespace fuseyard::bombeirb {

/// The time from a player's death until it begins to haunt the level.
inline constexpr Tick ticksUntilHaunting = 2 * ticksPerSecond;

/// Whether a player who is out of a versus round drifts over the level.
bool isHaunting(const Entity& player, Tick now);

/// Moves such a player, whom nothing stops but the level's edges, and lays its bombs. They have the least range, and it
/// has one only every few seconds.
void haunt(TickContext& context, Entity& player);

} // namespace fuseyard::bombeirb
