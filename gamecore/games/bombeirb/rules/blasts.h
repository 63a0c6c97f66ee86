#pragma once

#include "gamecore/games/bombeirb/rules/board.h"

namespace fuseyard::bombeirb {

/// Sets off the bombs whose fuses have run out, and those that their blasts reach.
void explodeBombs(TickContext& context);

/// Hurts whatever walks in a flame, and removes the flames that have burnt out.
void updateFlames(TickContext& context);

} // namespace fuseyard::bombeirb
