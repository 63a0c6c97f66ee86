#pragma once

#include "gamecore/world/components/common.h"

/// The components of entities that others stand on or bump into.
namespace fuseyard {

/// Makes an entity's hitbox as solid as a wall.
struct Solid : Tag {
    static constexpr ComponentInfo info{13, "block", Presence::Optional};
};

/// Where an entity was placed, for one that moves away from there.
struct Home {
    static constexpr ComponentInfo info{10, "home"};
    static Fields fields();

    Fixed x;
    Fixed y;

    bool operator==(const Home&) const = default;
};

/// Moves an entity to and fro between its home and a point at an offset from it, or along a path.
struct Mover {
    static constexpr ComponentInfo info{11, "mover", Presence::Optional, {&Home::info}};
    static Fields fields();

    Fixed travelX = 128_u;
    Fixed travelY;
    Tick travelTicks = 120;
    TextKey path = 0;   ///< If there is one, it replaces `travelX` and `travelY`.
    bool loops = false; ///< Whether it goes on from the path's end to its start, instead of turning back.
    Tick headStart = 0;
    bool carries = true; ///< Whether it is a platform, which is solid only from above.

    bool operator==(const Mover&) const = default;
};

} // namespace fuseyard
