#pragma once

#include "gamecore/rules/game.h"

namespace fuseyard::platformer {

/// Returns the rules of the platformer.
const Game& game();

} // namespace fuseyard::platformer
