#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/script/api_usage.h"

#include <set>

namespace fuseyard {

using script::Power;
using script::Powers;

/// The most that the scripts of a map can do to its play. A proof that something is impossible must allow for it.
///
/// A script whose tokens equal those of a built-in gadget does what that gadget is known to do, to the objects that it
/// is on or linked to. Any other script may do all that its use of the API allows, to any entity. So may every script
/// that it gets, adds or spawns.
struct ScriptEffects {
    /// Makes those of a map without scripts.
    ScriptEffects() = default;
    explicit ScriptEffects(const Content& content);

    /// Whether some script has at least one of these powers.
    bool can(Powers any) const { return powers.testAnyFlags(any); }
    /// Whether a block of the map may at some time be missing from where it was placed.
    bool mayOpen(const Entity& block) const;

    Powers powers;
    std::set<int> openedBlocks; ///< The gates that may open, by their `Body::origin`.
};

} // namespace fuseyard
