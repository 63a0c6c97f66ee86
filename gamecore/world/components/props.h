#pragma once

#include "gamecore/world/components/common.h"

/// The components that things of every game may have, mostly because a script said so.
namespace fuseyard {

/// A text among the words of a world's stage, from 1. 0 is none.
using WordId = std::int32_t;

/// How an entity looks, where that is not as its prefab says.
struct Appearance {
    static constexpr auto name = "appearance";
    static Fields<Appearance> fields();

    WordId art = 0;
    Tick since = 0; ///< When the animation began.
    bool hidden = false;
    int opacity = 100;

    bool operator==(const Appearance&) const = default;
};

struct Light {
    static constexpr auto name = "light";
    static Fields<Light> fields();

    Fixed radius = 160_u;
    int colour = 0xffc98a;

    bool operator==(const Light&) const = default;
};

struct Emitter {
    static constexpr auto name = "emitter";
    static Fields<Emitter> fields();

    WordId sound = 0;
    bool loop = true;
    int volume = 100;

    bool operator==(const Emitter&) const = default;
};

/// Moves an entity that no rule moves by its speed. For one that the rules let fall, it replaces their gravity.
struct Physics {
    static constexpr auto name = "physics";
    static Fields<Physics> fields();

    Fixed gravity;
    bool collides = true;

    bool operator==(const Physics&) const = default;
};

struct Trigger : Tag<Trigger> {
    static constexpr auto name = "trigger";
};

struct Child {
    static constexpr auto name = "child";
    static Fields<Child> fields();

    EntityId parent = 0;
    Fixed x; ///< From the parent's middle to its own, as is `y`.
    Fixed y;

    bool operator==(const Child&) const = default;
};

} // namespace fuseyard
