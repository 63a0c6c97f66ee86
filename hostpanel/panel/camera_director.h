#pragma once

#include "gamecore/rules/standings.h"

namespace fuseyard {

/// Chooses the player whom the big screen follows. In a race that is the leader, and otherwise whoever has the most
/// rivals nearby. It stays with its choice for some seconds, so that the room can follow.
class CameraDirector {
public:
    static constexpr Tick shortestShot = 5 * ticksPerSecond;

    /// Returns 0 if nobody is playing.
    PlayerId choose(const World& world, const Standings& standings);

private:
    PlayerId m_followed = 0;
    Tick m_chosenAt = 0;
};

} // namespace fuseyard
