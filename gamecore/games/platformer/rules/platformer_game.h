#pragma once

#include "gamecore/rules/game.h"

namespace fuseyard::platformer {

const Game& game();

} // namespace fuseyard::platformer
