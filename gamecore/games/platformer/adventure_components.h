#pragma once

#include "gamecore/world/components/common.h"

namespace fuseyard::platformer {

/// What the players of an adventure share. One entity in its world has this.
struct Adventure {
    static constexpr ComponentInfo info{55, "adventure"};
    static Fields fields();

    EntityId exit = 0;     ///< The goal or the door by which the players are leaving the level, or 0.
    Tick leavesAt = 0;     ///< When they leave by it.
    EntityId entrance = 0; ///< The door by which they came, or 0 if they began at the level's spawn points.
    Tick enteredAt = 0;
    bool hasDoubleJump = false; ///< An ability that one player finds is given to all.
    bool hasWallJump = false;
    int deaths = 0;
    int continues = 0;

    bool operator==(const Adventure&) const = default;
};

/// One patch of joined tiles on a layer that fades. Its body is one of the patch's cells.
struct Secret {
    static constexpr ComponentInfo info{56, "secret"};
    static Fields fields();

    bool found = false;
    int layer = 0;

    bool operator==(const Secret&) const = default;
};

} // namespace fuseyard::platformer
