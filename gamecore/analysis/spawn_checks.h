#pragma once

#include "gamecore/base/geometry.h"

#include <span>
#include <vector>

namespace fuseyard {

class Validator;

/// Warns if a level has fewer spawn points than a match has players.
void checkCapacity(Validator& validator, int level, std::span<const Box> spawns);

/// Takes the ticks from a spawn point to each item that it can get to, and returns their mean for the nearest three.
/// Returns -1 if there is no item.
Tick meanTicksToNearestItems(std::vector<Tick> ticksToItems);

/// Warns of each spawn point that is more than twice as far from the items as the best one, plus two seconds.
/// `ticksToItems` holds the result of `meanTicksToNearestItems` for each of `spawns`.
void checkFairness(Validator& validator, int level, std::span<const Box> spawns, std::span<const Tick> ticksToItems);

} // namespace fuseyard
