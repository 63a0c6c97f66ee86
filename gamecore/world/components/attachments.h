#pragma once

#include "gamecore/world/components/common.h"

/// The components that things of every game may have, mostly because a script said so.
namespace fuseyard {

/// The name of a picture or a sound, as its index in the world's PresentationState plus 1. 0 is no name.
using AssetNameId = std::int32_t;

/// How an entity looks, where that is not as its prefab says.
struct Appearance {
    static constexpr ComponentInfo info{
        .number = 21, .name = "appearance", .presence = Presence::Attachment, .hiddenFromScripts = true};
    static constexpr int stepsPerDegree = 100;
    static constexpr int stepsPerTurn = fullTurn * stepsPerDegree;
    static constexpr int naturalScale = 1000;
    static constexpr int largestScale = 16 * naturalScale;
    static Fields fields();

    AssetNameId art = 0;
    Tick since = 0; ///< When the animation began.
    bool hidden = false;
    int opacity = 100;
    int rotation = 0; ///< Clockwise about the entity's centre. Neither this nor `scale` changes the hitbox.
    int scale = naturalScale;

    bool operator==(const Appearance&) const = default;
};

/// Lights up a circle on a dark level.
struct Light {
    static constexpr ComponentInfo info{22, "light", Presence::Attachment};
    static Fields fields();

    Fixed radius = 160_u;
    int colour = 0xffc98a;

    bool operator==(const Light&) const = default;
};

/// Plays a sound from where the entity is.
struct Emitter {
    static constexpr ComponentInfo info{23, "emitter", Presence::Attachment};
    static Fields fields();

    AssetNameId sound = 0;
    bool loop = true;
    int volume = 100;
    bool paused = false; ///< The loop is silent, and will go on from where it is.

    bool operator==(const Emitter&) const = default;
};

/// Moves an entity that no rule moves by its speed. For one that the rules let fall, it replaces their gravity.
struct Physics {
    static constexpr ComponentInfo info{24, "physics", Presence::Attachment};
    static Fields fields();

    Fixed gravity;
    bool collides = true;
    Fixed mass;     ///< A body without one passes through other bodies, and takes an impulse as if its mass were 1.
    Fixed friction; ///< This and `bounce` are shares of a speed, from 0 to 1.
    Fixed bounce;

    bool operator==(const Physics&) const = default;
};

/// Makes an entity report overlaps to its scripts as `onTrigger`, instead of `onCollision`.
struct Trigger : Tag {
    static constexpr ComponentInfo info{25, "trigger", Presence::Attachment};
};

/// Makes an entity follow another one, and leave the world with it.
struct Child {
    static constexpr ComponentInfo info{
        .number = 26, .name = "child", .presence = Presence::Attachment, .hiddenFromScripts = true};
    static Fields fields();

    EntityId parent = 0;
    Fixed x; ///< `x` and `y` lead from the parent's centre to the child's.
    Fixed y;

    bool operator==(const Child&) const = default;
};

/// Suspends an entity's other components, apart from `Child`. The rules find entities by their components, so they pass
/// over this one without a test of their own. Its scripts pause, and it is not drawn. A player never has it.
struct Inactive : Tag {
    static constexpr ComponentInfo info{
        .number = 60, .name = "inactive", .presence = Presence::Attachment, .hiddenFromScripts = true};
};

} // namespace fuseyard
