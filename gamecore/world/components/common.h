#pragma once

#include "gamecore/base/geometry.h"
#include "gamecore/world/component_type.h"
#include "gamecore/world/input.h"

namespace fuseyard {

/// Ids rise with every entity that is made and are never used again, so a stale id finds nothing. 0 is no entity.
using EntityId = std::int32_t;

/// Where an entity is. Every entity has one.
struct Body {
    static constexpr ComponentInfo info{0, "body"};
    static Fields fields();

    Fixed x;
    Fixed y;
    Fixed vx; ///< Speeds are units a tick.
    Fixed vy;
    bool grounded = false;
    Direction facing = Direction::Right;
    Fixed height;
    Fixed width;
    int level = 0;
    int origin = 0; ///< In a map with scripts, it is 1 more than its object's index in `Content::origins`.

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
    Actions pressed = Actions::None; ///< These are held in this tick, and were not in the one before.
    int points = 0;
    bool out = false; ///< The player is dead, finished or waiting, and so watches the others.
    Tick finishedAt = 0;
    PlayerId id = 0;
    bool invincible = false; ///< Only cheats set this and `endlessAmmunition`.
    bool endlessAmmunition = false;
    Actions released = Actions::None;
    int aim = 0;
    Team team = Team::None;
    int colour = 0;          ///< No two players of a match have the same. See `colourOf`.
    Tick protectedUntil = 0; ///< After a respawn, other players cannot hurt it before this tick, unless it attacks.

    bool operator==(const Player&) const = default;
};

/// Where players may appear. It stays in the content, and is never part of a world.
struct Spawn {
    static constexpr ComponentInfo info{16, "spawn"};
    static Fields fields();

    bool campaignStart = false; ///< Modes in which all players are on one side begin here.
    Team team = Team::None;

    bool operator==(const Spawn&) const = default;
};

/// Lets the fields of type `Link` find the entity. The objects that a link names are given it as content is built.
struct LinkTarget {
    static constexpr ComponentInfo info{
        .number = 57, .name = "link-target", .presence = Presence::Attachment, .hiddenFromScripts = true};
    static Fields fields();

    TextKey key = 0; ///< That of its object's id.

    bool operator==(const LinkTarget&) const = default;
};

/// The base of a component whose presence is all that it says.
struct Tag {
    static Fields fields() { return {}; }

    bool operator==(const Tag&) const = default;
};

} // namespace fuseyard
