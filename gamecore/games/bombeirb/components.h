#pragma once

#include "gamecore/world/components/common.h"

namespace fuseyard::bombeirb {

/// Something that moves from cell to cell. For the rules it is on its new cell as soon as a step begins, while its body
/// slides there for the view.
struct Walker {
    static constexpr ComponentInfo info{6, "walker"};
    static Fields fields();

    int x = 0;
    int y = 0;
    Tick arrivesAt = 0; ///< When the body reaches the cell, or 0 while it stands still.

    bool operator==(const Walker&) const = default;
    Cell cell() const { return {x, y}; }
};

/// How many times a player can become faster.
inline constexpr int topSpeed = 3;

/// A player's lives and equipment.
struct Bomber {
    static constexpr ComponentInfo info{7, "bomber", Presence::Fixed, {&Player::info, &Walker::info}};
    static Fields fields();

    Actions queued = Actions::None; ///< A direction pressed during a step, to be taken after it.
    bool pushing = false;           ///< Whether the present step pushes a box.
    Tick invulnerableUntil = 0;
    int lives = 0;
    int bombs = 0; ///< How many the player owns, including those that are laid.
    int range = 0;
    Tick diedAt = 0;
    // The rest exists only in versus matches.
    bool kicks = false;
    int speed = 0; ///< How many times it has become faster.
    bool hasShield = false;
    int remoteBombs = 0; ///< How many of its next bombs wait for its signal.
    bool pierces = false;
    Tick cursedUntil = 0;
    Tick passesCurseAt = 0; ///< A curse cannot be handed on before this tick.
    Tick hauntsAt = 0;      ///< When a player who is out can next lay a bomb, or 0 if it does not haunt the level.

    bool operator==(const Bomber&) const = default;
};

/// A walker that steps at a fixed interval, and hurts the players on its cell.
struct Monster {
    static constexpr ComponentInfo info{17, "monster", Presence::Fixed, {&Walker::info}};
    static Fields fields();

    Tick stepsAt = 0;

    bool operator==(const Monster&) const = default;
};

/// A bomb whose fuse is burning. Its range is fixed when it is laid. Its body has a speed after it was kicked.
struct Bomb {
    static constexpr ComponentInfo info{18, "bomb"};
    static Fields fields();

    PlayerId owner = 0;
    int range = 1;
    Tick explodesAt = 0;
    bool isRemote = false;
    bool pierces = false; ///< Whether its blast goes on through boxes.

    bool operator==(const Bomb&) const = default;
};

/// One burning cell of a blast.
struct Flame {
    static constexpr ComponentInfo info{19, "flame"};
    static Fields fields();

    Tick endsAt = 0;
    PlayerId owner = 0;

    bool operator==(const Flame&) const = default;
};

/// Records that a player has reached the level that this entity is on.
struct Visit : Tag {
    static constexpr ComponentInfo info{20, "visit"};
};

} // namespace fuseyard::bombeirb
