#pragma once

#include "gamecore/world/world.h"

namespace fuseyard {

/// One world as each of its viewers may know it, which is without the HUD elements and cameras of the others.
/// Viewers who see the same get the same copy, so that they can share an encoding of it.
class WorldViews {
public:
    /// `world` must outlive it.
    explicit WorldViews(const World& world) : m_world(world) {}

    /// `viewer` is 0 for someone who is not a player.
    std::shared_ptr<const World> seenBy(PlayerId viewer);

private:
    const World& m_world;
    std::vector<std::shared_ptr<const World>> m_views;
};

} // namespace fuseyard
