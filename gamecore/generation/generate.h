#pragma once

#include "gamecore/generation/generator.h"

namespace fuseyard::generation {

/// A generated map, with what was measured of it.
struct GeneratedMap {
    Map map;
    Recipe recipe; ///< It is complete.
    Rating rating;
    int candidates = 0; ///< How many it took.
};

/// Returns the first candidate that has no problem and the recipe's difficulty, and that `solve` wins if it has a goal.
/// Fails if the recipe cannot be met, or if `progress` cancels it. It may run on any thread.
Result<GeneratedMap> generateMap(const Recipe& recipe, const Progress& progress = {});

/// Whether `solve` wins the map with its enemies, and with the seed that the command uses by default.
bool solverWins(const Map& map, const Progress& progress);

} // namespace fuseyard::generation
