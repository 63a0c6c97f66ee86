#pragma once

#include "gamecore/games/platformer/classic_protocol/codec.h"
#include "gamecore/world/entity.h"

namespace fuseyard::classic {

/// A classic client sends a Command when a key goes down or repeats, and none when it comes up. This stretches them
/// into the held actions that the rules take.
class Impulses {
public:
    void add(wire::Key key);
    /// After each tick.
    void watch(const Entity& hero);
    /// For the next tick.
    Actions take();

private:
    Actions m_taps = Actions::None;
    Actions m_tapped = Actions::None;
    Action m_side = Action::Right;
    Tick m_slideTicks = 0;
    bool m_sprinting = false;
    bool m_airborne = false;
    bool m_rising = false;
    bool m_drifting = false;
};

} // namespace fuseyard::classic
