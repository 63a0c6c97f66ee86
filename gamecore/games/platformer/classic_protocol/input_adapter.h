#pragma once

#include "gamecore/games/platformer/classic_protocol/codec.h"
#include "gamecore/world/entity.h"

namespace fuseyard::classic {

/// Turns a classic client's key presses into the held actions that the rules take.
///
/// The client sends a `Command` when a key goes down or repeats, and none when it comes up. So this class infers how
/// long each key is held: a direction lasts through a jump, and the jump key counts as held while the hero rises.
class InputAdapter {
public:
    void add(wire::Key key);
    /// Notes the state of the client's hero. Call it after each tick.
    void watch(const Entity& hero);
    /// Returns the actions for the next tick. Call it once for each tick.
    Actions take();

private:
    Actions m_pendingTaps = Actions::None;
    Actions m_lastTaps = Actions::None;
    Action m_side = Action::Right;
    Tick m_slideTicks = 0; ///< For this long, the last press of a direction still counts as a run-up.
    bool m_sprinting = false;
    bool m_airborne = false;
    bool m_rising = false;
    bool m_drifting = false; ///< Whether it keeps steering because the hero left the ground in a run.
};

} // namespace fuseyard::classic
