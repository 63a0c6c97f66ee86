#pragma once

#include "gamecore/world/components/solids.h"

namespace fuseyard::platformer {

/// Keys, locks, levers, plates and on/off blocks belong together by colour. Each colour also has a shape of its own.
enum class Colour : std::uint8_t { Red, Blue, Green, Yellow };
inline constexpr std::array colourNames{"red", "blue", "green", "yellow"};

enum class KeyState : std::uint8_t { Lying, Carried, Spent };

/// Opens one lock of its colour. All players share the keys that were picked up, so none is lost when a player leaves.
struct Key {
    static constexpr ComponentInfo info{36, "key", Presence::Optional};
    static Fields fields();

    KeyState state = KeyState::Lying;
    Colour colour = Colour::Red;

    bool operator==(const Key&) const = default;
};

/// A wall that spends a key of its colour when a hero touches it, and then stays open.
struct Lock {
    static constexpr ComponentInfo info{37, "lock", Presence::Optional};
    static Fields fields();

    bool open = false;
    Colour colour = Colour::Red;

    bool operator==(const Lock&) const = default;
};

/// A solid box that falls, and that heroes push by walking against it.
struct Crate {
    static constexpr ComponentInfo info{40, "crate", Presence::Fixed, {&Home::info}};
    static Fields fields();

    Fixed pushSpeed = 1.5_u;

    bool operator==(const Crate&) const = default;
};

/// A lever that flips when a hero passes it. It works the gate that it is linked to, or else the on/off blocks of its
/// colour. Like a `Teleporter`, it notices heroes only while its entity is a `Trigger`.
struct Switch {
    static constexpr ComponentInfo info{44, "switch", Presence::Optional};
    static Fields fields();

    bool on = false;
    int touchingHeroes = 0;
    Tick resetsAt = 0;
    TextKey gate = 0;
    Tick resetTicks = 0;
    Colour colour = Colour::Red;

    bool operator==(const Switch&) const = default;
};

/// Is pressed while a hero, an enemy or a crate is on it. It works a gate or on/off blocks, as a `Switch` does.
struct Plate {
    static constexpr ComponentInfo info{41, "plate", Presence::Optional};
    static Fields fields();

    bool pressed = false;
    Tick releasesAt = 0;
    TextKey gate = 0;
    Colour colour = Colour::Red;
    Tick holdTicks = 0;

    bool operator==(const Plate&) const = default;
};

/// A wall that other things open and shut. It does not shut while anything is in it.
struct Gate {
    static constexpr ComponentInfo info{45, "gate", Presence::Optional};
    static Fields fields();

    bool open = false;
    bool passable = false; ///< It follows `open` as soon as it can.

    bool operator==(const Gate&) const = default;
};

/// Changes between solid and passable whenever a lever or a plate flips its colour.
struct OnOffBlock {
    static constexpr ComponentInfo info{42, "on-off", Presence::Optional};
    static Fields fields();

    Colour colour = Colour::Red;
    bool solidAtFirst = true;

    bool operator==(const OnOffBlock&) const = default;
};

/// Sends a hero who enters it to the object that it is linked to, on the same level.
struct Teleporter {
    static constexpr ComponentInfo info{46, "teleporter", Presence::Optional};
    static Fields fields();

    TextKey target = 0;

    bool operator==(const Teleporter&) const = default;
};

/// A block that gives way soon after a hero has touched it from above, and comes back later.
struct Crumble {
    static constexpr ComponentInfo info{47, "crumble", Presence::Optional};
    static Fields fields();

    Tick fallsAt = 0;   ///< It is 0 unless the block is shaking.
    Tick returnsAt = 0; ///< It is 0 unless the block is gone.
    Tick holdTicks = 40;
    Tick returnTicks = 180;

    bool operator==(const Crumble&) const = default;
};

/// Takes a hero who presses Up in front of it to the door that it is linked to, or else to one that is linked to it.
struct Door {
    static constexpr ComponentInfo info{48, "door", Presence::Optional};
    static Fields fields();

    TextKey target = 0;
    bool oneWay = false;

    bool operator==(const Door&) const = default;
};

} // namespace fuseyard::platformer
