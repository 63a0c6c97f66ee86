#pragma once

#include "gamecore/rules/game.h"

namespace fuseyard::bombeirb {

/// The rules of Bombeirb, in which players walk on a grid, push boxes and lay bombs.
const Game& game();

} // namespace fuseyard::bombeirb
