#pragma once

#include "gamecore/games/platformer/generation/sketch.h"

namespace fuseyard::platformer::generation {

/// Rates levels that have a goal, by the timing windows along the most forgiving route.
Rating rateCourses(const Map& map, const ValidationReport& report, std::optional<int> level);

/// What each danger of an arena counts for.
inline constexpr int spikeDanger = 1;
inline constexpr int lavaDanger = 2;
inline constexpr int enemyDanger = 4;
/// An arena is one step more difficult for each point of danger in so many columns.
inline constexpr int columnsPerDanger = 6;

/// Returns the danger that so many columns of an arena have at the recipe's difficulty.
int dangerFor(const Recipe& recipe, int columns);

/// Rates an arena by the dangers beside the places that the prover reaches.
Rating rateArena(const Map& map, const ValidationReport& report, int level);

} // namespace fuseyard::platformer::generation
