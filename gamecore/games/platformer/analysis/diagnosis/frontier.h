#pragma once

#include "gamecore/games/platformer/analysis/reach_search.h"
#include "gamecore/nav/grid_search.h"

namespace fuseyard::platformer {

/// Where the routes towards a target end. It is a guess that serves to explain and to mend, and proves nothing.
struct Frontier {
    Cell from; ///< The feet of a hero who has got furthest.
    Cell to;   ///< The next place on the way: ground on which no hero has stood, or the target.
    /// If the target is walled off, the solid cells of the first wall on the way. `to` is then just behind them.
    std::vector<Cell> walls;
};

/// `hasStood` tells the cells that heroes have got to. Returns nothing if there is none.
std::optional<Frontier> findFrontier(const ReachSearch& search, const Box& target, const CellTest& hasStood);

} // namespace fuseyard::platformer
