#pragma once

#include "gamecore/physics/terrain.h"

namespace fuseyard {

/// A straight way from one point to another. How far along it something lies is told in parts of `whole`.
struct Ray {
    static constexpr int whole = 1 << 16;

    Vec from;
    Vec to;

    Vec pointAt(int along) const;
    /// Where it enters `box`, if it does. 0 when it begins inside.
    std::optional<int> meets(const Box& box) const;
    /// Where it meets something solid, to a quarter of a unit.
    std::optional<int> meets(const Terrain& terrain) const;
};

} // namespace fuseyard
