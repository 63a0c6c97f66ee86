#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/script/api_usage.h"

namespace fuseyard {

using script::Power;
using script::Powers;

/// The most that the scripts of a map can do to its play. A proof that something is impossible must allow for it.
///
/// A script that has the very tokens of a built-in gadget does what that gadget is known to do, to the objects that it
/// is on or linked to. Any other script may do all that its use of the API allows, to any entity. So may every script
/// that it gets, adds or spawns.
struct ScriptEffects {
    /// It stands a player who touches `entrance` at the foot of `exit`.
    struct Teleporter {
        int level = 0;
        Box entrance;
        Box exit;
    };

    explicit ScriptEffects(const Content& content);

    bool can(Powers any) const { return powers.testAnyFlags(any); }
    /// Whether a block of the map may be gone at some time, from where it was placed.
    bool mayOpen(const Entity& block) const;
    /// With the teleporters counted as `Power::Teleports`, for a proof that does not follow them.
    Powers allPowers() const;

    Powers powers;
    std::set<int> openedBlocks; ///< The gates and crumbling platforms, by their origins.
    std::vector<Teleporter> teleporters;
};

} // namespace fuseyard
