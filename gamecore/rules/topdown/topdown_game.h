#pragma once

#include "gamecore/rules/game.h"

namespace fuseyard::topdown {

const Game& game();
const Hands& hands();

} // namespace fuseyard::topdown
