#pragma once

#include "gamecore/world/world.h"

namespace fuseyard {

/// One world as each of its viewers may know it: without the HUD elements and camera shots of the others.
/// Viewers who see the same get the same copy, so that they can share an encoding of it.
class WorldViews {
public:
    /// `world` must outlive it.
    explicit WorldViews(const World& world) : m_world(world) {}

    /// 0 is a viewer who is no player.
    std::shared_ptr<const World> seenBy(PlayerId viewer);

private:
    const World& m_world;
    std::vector<std::shared_ptr<const World>> m_views;
};

} // namespace fuseyard
