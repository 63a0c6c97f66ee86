#pragma once

#include "gamecore/games/bombeirb/rules/board.h"

namespace fuseyard::bombeirb {

/// The walls of sudden death. They fill a level with stone along a spiral from the edge to the middle, which takes the
/// same time on a level of any size. Each round begins the spiral in another corner.
class ClosingWalls {
public:
    ClosingWalls(const Content& content, const World& world);

    Tick beginsAt() const { return m_beginsAt; }
    /// Returns the cells that close after the tick `from`, up to and including the tick `to`, in their order.
    std::vector<Cell> cellsClosingBetween(Tick from, Tick to) const;

private:
    std::int64_t closedBy(Tick tick) const;
    Cell cellOnSpiral(std::int64_t index) const;

    GridSize m_size;
    Tick m_beginsAt;
    int m_corner;
};

/// Closes the cells whose tick has come, and crushes what is on them.
void closeWalls(TickContext& context);

} // namespace fuseyard::bombeirb
