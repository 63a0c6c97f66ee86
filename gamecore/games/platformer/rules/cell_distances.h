#pragma once

#include "gamecore/physics/terrain.h"

namespace fuseyard::platformer {

/// The number of steps from each cell to the nearest of some sources, around walls and without regard to gravity.
class CellDistances {
public:
    /// It searches breadth first, and stops once it has reached `maxCells`. `sources` must not be empty.
    CellDistances(const Terrain& terrain, std::vector<Cell> sources, std::size_t maxCells);

    /// A place that the search did not reach counts as further than all that it did, by its straight distance.
    int stepsFrom(Vec place) const;

private:
    std::vector<Cell> m_sources;
    TileGrid m_steps; ///< It holds 1 more than the steps, and 0 where the search did not come.
    int m_farthest = 0;
};

} // namespace fuseyard::platformer
