#pragma once

#include "gamecore/world/event.h"
#include "gamecore/world/world.h"

namespace fuseyard {

/// The paths that the players took in a play-test, and the places where they died, for the editor to draw over the map.
struct MovementTrail {
    /// A polyline along which one player moved without being teleported.
    struct Stroke {
        PlayerId player = 0;
        int level = 0;
        std::vector<Vec> points; ///< Never empty.
    };
    /// A place where a player died.
    struct Death {
        int level = 0;
        Vec at;
    };

    std::vector<Stroke> strokes;
    std::vector<Death> deaths;

    /// Call this after each tick. A respawn or a teleport begins a new stroke. Past a limit, the oldest stroke is
    /// dropped.
    void follow(const World& world, const Events& events);
};

} // namespace fuseyard
