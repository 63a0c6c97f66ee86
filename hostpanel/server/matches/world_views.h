#pragma once

#include "gamecore/world/world.h"

namespace fuseyard {

/// One world as each of its viewers may know it, which is without the HUD elements and cameras of the others.
/// Viewers who see the same get the same copy, so that they can share an encoding of it.
class WorldViews {
public:
    /// `world` must outlive it. If there is a `spare` world, which nobody else may hold, the first copy uses its
    /// memory.
    explicit WorldViews(const World& world, std::shared_ptr<World> spare = {})
        : m_world(world), m_spare(std::move(spare)) {}

    /// `viewer` is 0 for someone who is not a player.
    std::shared_ptr<World> seenBy(PlayerId viewer);

private:
    const World& m_world;
    std::shared_ptr<World> m_spare;
    std::vector<std::shared_ptr<World>> m_views;
};

} // namespace fuseyard
