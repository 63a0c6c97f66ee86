#pragma once

#include "gamecore/games/bombeirb/rules/board.h"

namespace fuseyard::bombeirb {

/// Sets off the bombs whose fuses have run out, and those that their blasts reach.
void explodeBombs(TickContext& context);

/// Lets flames hurt whoever is in them, and puts out those that have burnt down.
void burn(TickContext& context);

} // namespace fuseyard::bombeirb
