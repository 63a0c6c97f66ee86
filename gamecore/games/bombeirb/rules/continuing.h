#pragma once

#include "gamecore/rules/tick_context.h"

namespace fuseyard::bombeirb {

/// Returns the player on the highest level, and among several the last one to fall. It is null in an empty world.
const Entity* leadingPlayer(const World& world);

/// Brings all players back after a game over, at the place where the leading player entered its level.
///
/// The levels, the keys and the players' equipment stay as they are, and the place is one to which that player could
/// have walked. So whatever could be reached before the game over can be reached after it. If the players had already
/// run into a dead end, they get a key for one more door, or go back to the start if no door is left to open.
void continueCampaign(TickContext& context);

} // namespace fuseyard::bombeirb
