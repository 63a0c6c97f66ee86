#pragma once

#include "gamecore/replay/input_script.h"
#include "gamecore/rules/content.h"

namespace fuseyard::test {

/// One place on the way through a platformer map.
struct Waypoint {
    enum Kind : std::uint8_t {
        Stand, ///< The hero stands, climbs or swims in the cell.
        Touch, ///< The hero touches the cell, if only in flight.
        Enter, ///< The hero uses the door, the teleporter or the goal in the cell.
        Push,  ///< A crate comes to rest in the cell.
        Fight, ///< The boss, who starts in the cell, is defeated.
    };

    Kind kind = Stand;
    Cell cell;
};

/// Reads lines such as `stand 12 30`, where `#` starts a comment.
Result<std::vector<Waypoint>> parseRoute(const QByteArray& text);

/// Searches the real rules for inputs that take player 1 past all waypoints unhurt, and plays them in `world`.
///
/// It plays as a careful beginner could: it changes its keys only every eighth tick, and never uses its special.
/// `alwaysHeld` is held throughout.
Result<InputScript> playRoute(const Content& content, World& world, std::span<const Waypoint> route,
                              Actions alwaysHeld);

} // namespace fuseyard::test
