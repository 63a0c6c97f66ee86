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

/// A platform that is solid only from above, and shuttles between its home and a point at an offset from it.
struct Mover {
    static constexpr ComponentInfo info{11, "mover", Presence::Optional, {&Home::info}};
    static Fields fields();

    Fixed travelX = 128_u;
    Fixed travelY;
    Tick travelTicks = 120;

    bool operator==(const Mover&) const = default;
};

} // namespace fuseyard
