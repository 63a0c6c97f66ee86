#pragma once

#include "gamecore/physics/terrain.h"

namespace fuseyard {

/// A line segment. Distances along it run from 0 at its start to `whole` at its end.
struct Ray {
    static constexpr int whole = 1 << 16;

    Vec from;
    Vec to;

    Vec pointAt(int along) const;
    /// Returns where it enters `box`, which is 0 if it begins inside, or nothing if it misses.
    std::optional<int> meets(const Box& box) const;
    /// Returns where it first meets something solid, to within a quarter of a unit.
    std::optional<int> meets(const Terrain& terrain) const;
};

} // namespace fuseyard
