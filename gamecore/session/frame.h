#pragma once

#include "gamecore/world/world.h"

#include <algorithm>
#include <span>

namespace fuseyard {

/// What a view draws at one time: a blend of two worlds. The references are valid until the session next changes.
struct Frame {
    const World& earlier;
    const World& later;
    double blend = 1; ///< It runs from 0 at `earlier` to 1 at `later`.
    /// The entities of `later` that come from prediction, sorted by id. They are drawn without blending.
    std::span<const EntityId> predicted = {};
    Tick predictedTick = 0; ///< The tick that the predicted entities are at.

    bool isPredicted(EntityId id) const { return std::ranges::binary_search(predicted, id); }
    /// Returns where to draw the top left corner of an entity of `later`, between its places in the two worlds. An
    /// entity that was teleported, as by a respawn, is drawn at its new place at once.
    Vec cornerOf(const Entity& entity) const;
};

} // namespace fuseyard
