#pragma once

#include "gamecore/base/geometry.h"
#include "gamecore/world/component_type.h"
#include "gamecore/world/input.h"

namespace fuseyard {

/// Rises with every entity made and is never used again, so a stale id finds nothing. 0 is none.
using EntityId = std::int32_t;

/// Where an entity is. Every entity has one.
struct Body {
    static constexpr ComponentInfo info{0, "body"};
    static Fields fields();

    Fixed x;
    Fixed y;
    Fixed vx; ///< Units a tick, as is `vy`.
    Fixed vy;
    bool grounded = false;
    Direction facing = Direction::Right;
    Fixed height;
    Fixed width;
    int level = 0;
    int origin = 0; ///< In a map with scripts, its object's place among the content's origins, from 1.

    bool operator==(const Body&) const = default;
    Box box() const { return {x, y, width, height}; }
    void moveTo(const Box& place) {
        x = place.x;
        y = place.y;
    }
};

/// Makes an entity a character that a player steers.
struct Player {
    static constexpr ComponentInfo info{1, "player"};
    static Fields fields();

    Actions held = Actions::None;
    Actions pressed = Actions::None; ///< Held in this tick and not in the one before.
    int points = 0;
    bool out = false; ///< Dead or waiting, and so watching the others.
    Tick finishedAt = 0;
    PlayerId id = 0;
    bool invincible = false; ///< By a cheat, as is `endlessAmmunition`.
    bool endlessAmmunition = false;
    Actions released = Actions::None;
    int aim = 0;

    bool operator==(const Player&) const = default;
};

/// Where players may appear. It stays in the content, and is never part of a world.
struct Spawn {
    static constexpr ComponentInfo info{16, "spawn"};
    static Fields fields();

    bool campaignStart = false;

    bool operator==(const Spawn&) const = default;
};

/// The base of a component whose presence is all that it says.
struct Tag {
    static Fields fields() { return {}; }

    bool operator==(const Tag&) const = default;
};

} // namespace fuseyard
