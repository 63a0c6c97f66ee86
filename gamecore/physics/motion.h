#pragma once

#include "gamecore/physics/terrain.h"

namespace fuseyard {

/// The faces of a box that were stopped by something.
struct Faces {
    bool left = false;
    bool right = false;
    bool top = false;
    bool bottom = false;
};

/// Where a box ended up, and what stopped it.
struct Motion {
    Box box;
    Faces touched;
};

/// How a box treats slopes and one-way platforms.
struct SlideOptions {
    bool grounded = false; ///< A grounded box follows slopes down instead of flying off them.
    bool dropping = false; ///< A dropping box falls through one-way platforms.
};

/// Moves a box by `delta`, sideways first, sliding along what it meets. Nothing is passed through, at any speed.
Motion slide(const Terrain& terrain, const Box& box, Vec delta, SlideOptions options);

} // namespace fuseyard
