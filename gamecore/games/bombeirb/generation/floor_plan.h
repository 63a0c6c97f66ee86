#pragma once

#include "gamecore/generation/cell_set.h"
#include "gamecore/generation/dice.h"

namespace fuseyard::bombeirb {

/// A rectangle of floor with a wall of one cell around it. The rooms of a level form a tree.
struct PlannedRoom {
    QRect cells;
    int parent = -1;
    int depth = 0;
    Cell gateway = {}; ///< The gap in the wall between it and its parent.
    Cell inward = {};  ///< The step from the gateway into it.
};

/// Divides an area into rooms, and joins them. The room nearest to `entrance` comes first, and each other comes after
/// its parent. Walls keep off the `avoided` cells, unless a room would then be too large.
std::vector<PlannedRoom> planRooms(const QRect& area, Cell entrance, const generation::CellSet& avoided,
                                   generation::Dice& dice);

/// Returns the rooms that are entered from one.
std::vector<int> childrenOf(const std::vector<PlannedRoom>& rooms, int parent);

} // namespace fuseyard::bombeirb
