#pragma once

#include "gamecore/rules/bombeirb/board.h"

namespace fuseyard::bombeirb {

/// Sets off the bombs whose fuses have run out, and those that their blasts reach.
void explodeBombs(Turn& turn);

/// Lets flames hurt whoever is in them, and puts out those that have burnt down.
void burn(Turn& turn);

} // namespace fuseyard::bombeirb
