#pragma once

#include "gamecore/rules/tick_context.h"

namespace fuseyard {

/// One tick of play of a map with scripts: the game's own rules, with the hooks around them in the order that
/// docs/scripting.md promises.
void advanceWithScripts(TickContext& context, std::span<const PlayerInput> inputs);

} // namespace fuseyard
