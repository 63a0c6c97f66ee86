#pragma once

#include "gamecore/world/event.h"
#include "gamecore/world/world.h"

namespace fuseyard {

/// Where the players went.
struct Trail {
    struct Stroke {
        PlayerId player = 0;
        int level = 0;
        std::vector<Vec> points;
    };
    struct Death {
        int level = 0;
        Vec at;
    };

    std::vector<Stroke> strokes;
    std::vector<Death> deaths;

    /// After each tick. A respawn or a door begins a new stroke, and past a limit the oldest stroke goes.
    void follow(const World& world, const Events& events);
};

} // namespace fuseyard
