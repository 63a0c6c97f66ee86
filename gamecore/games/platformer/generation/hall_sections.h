#pragma once

#include "gamecore/games/platformer/generation/section.h"

namespace fuseyard::platformer::generation {

/// A hall with saws that run up and down.
Stretch sawHall(const Brief& brief, Dice& dice);
/// A hall with conveyors, which run both ways.
Stretch conveyorHall(const Brief& brief, Dice& dice);
/// A tower that leads up or down a cliff, with one storey or two.
Stretch tower(const Brief& brief, Dice& dice);
/// Water, with walls that a player must dive under.
Stretch lake(const Brief& brief, Dice& dice);

} // namespace fuseyard::platformer::generation
