#pragma once

#include "gamecore/games/platformer/analysis/reach_search.h"

namespace fuseyard::platformer {

/// Where the routes towards a target end. It is a guess that serves to explain and to mend, and proves nothing.
struct Frontier {
    Cell from; ///< The feet of a hero who has got furthest.
    Cell to;   ///< The next place on the way: ground on which no hero has stood, or the target.
    /// If the target is walled off, the fewest solid cells that lie in the way. `from` and `to` are then beside them.
    std::vector<Cell> walls;
};

/// It counts the routes of every character, and those that need the special of one of the `specialists`. Returns
/// nothing if no hero has stood anywhere.
std::optional<Frontier> findFrontier(const ReachSearch& search, const Box& target, std::span<const int> specialists);

} // namespace fuseyard::platformer
