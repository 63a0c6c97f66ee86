#pragma once

#include "gamecore/rules/game.h"

namespace fuseyard::bombeirb {

const Game& game();

} // namespace fuseyard::bombeirb
