#pragma once

#include "gamecore/games/platformer/generation/section.h"

namespace fuseyard::platformer::generation {

/// A key with its lock, or a switch with its gate. Each of a level's has a number of its own, from 1 to 4.
struct Opener {
    int number = 0;
    bool isSwitch = false;
};

/// Returns a loft or a cellar beside the way, which holds a key or a switch. `guard` is a lock or a gate at its door.
Stretch sideRoom(const Brief& brief, Opener prize, std::optional<Opener> guard, Dice& dice);
/// Returns a hall whose far gate opens when its boss is defeated.
Stretch bossHall(const Style& style);
/// Returns a tower that is too high to jump over, with some locks or gates in its passage.
Stretch gatehouse(std::span<const Opener> barriers, const Style& style);

} // namespace fuseyard::platformer::generation
