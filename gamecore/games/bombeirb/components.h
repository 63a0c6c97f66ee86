#pragma once

#include "gamecore/world/components/common.h"

namespace fuseyard::bombeirb {

/// Moves from cell to cell. To the rules it is on its new cell at once, while its body glides there.
struct Walker {
    static constexpr ComponentInfo info{6, "walker"};
    static Fields fields();

    int x = 0;
    int y = 0;
    Tick arrivesAt = 0; ///< 0 while it stands.

    bool operator==(const Walker&) const = default;
    Cell cell() const { return {x, y}; }
};

struct Bomber {
    static constexpr ComponentInfo info{7, "bomber", Presence::Fixed, {&Player::info, &Walker::info}};
    static Fields fields();

    Actions queued = Actions::None; ///< A direction pressed during a step, to be taken after it.
    bool pushing = false;
    Tick invulnerableUntil = 0;
    int lives = 0;
    int bombs = 0; ///< Owned, whether in hand or laid.
    int range = 0;
    Tick fellAt = 0;

    bool operator==(const Bomber&) const = default;
};

struct Monster {
    static constexpr ComponentInfo info{17, "monster"};
    static Fields fields();

    Tick stepsAt = 0;

    bool operator==(const Monster&) const = default;
};

struct Bomb {
    static constexpr ComponentInfo info{18, "bomb"};
    static Fields fields();

    PlayerId owner = 0;
    int range = 1;
    Tick explodesAt = 0;

    bool operator==(const Bomb&) const = default;
};

struct Flame {
    static constexpr ComponentInfo info{19, "flame"};
    static Fields fields();

    Tick endsAt = 0;
    PlayerId owner = 0;

    bool operator==(const Flame&) const = default;
};

/// Marks its body's level as reached.
struct Visit : Tag {
    static constexpr ComponentInfo info{20, "visit"};
};

} // namespace fuseyard::bombeirb
