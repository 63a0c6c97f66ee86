#pragma once

#include "gamecore/base/geometry.h"

#include <QString>

#include <array>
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

/// Warns if one team has fewer spawn points than half of a match's players, while the other has more.
void checkTeamSpawns(Validator& validator, int level);

/// Warns if one team needs a quarter more time than the other for the same thing, plus a second. `ticks` and `places`
/// are red's and blue's, and a negative time is unknown. `what` completes "The red team needs 4 s ...".
void checkTeamFairness(Validator& validator, int level, std::array<Tick, 2> ticks, std::array<Box, 2> places,
                       const QString& what);

/// Warns of each spawn point of a race that is over 1.5 seconds nearer to the goal than another. A negative time is
/// unknown.
void checkHeadStarts(Validator& validator, int level, std::span<const Box> spawns, std::span<const Tick> ticksToGoal);

} // namespace fuseyard
