#pragma once

#include "gamecore/base/geometry.h"
#include "gamecore/generation/dice.h"

#include <QRect>

#include <optional>

namespace fuseyard::topdown {

/// The outline of a defence, on a coarse grid whose cells are yards.
struct LaneGraph {
    /// A yard that lies on no lane, and is entered from a neighbour.
    struct Garden {
        Cell yard;
        Cell parent;
    };

    QRect base; ///< The yards that the players hold.
    /// Each is a row of neighbouring yards, from one of the base to that of its gate. They share none outside the base.
    std::vector<std::vector<Cell>> lanes = {};
    std::vector<Garden> gardens = {};
};

/// Places the base, and grows up to `lanes` lanes from it. Returns nothing if fewer than two find room.
std::optional<LaneGraph> growLanes(GridSize yards, int lanes, generation::Dice& dice);

} // namespace fuseyard::topdown
