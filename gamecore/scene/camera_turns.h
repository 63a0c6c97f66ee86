#pragma once

#include "gamecore/world/input.h"

#include <span>

namespace fuseyard {

struct World;

/// Chooses whom the camera follows while the players at one computer are too far apart for one view, as after a door.
/// A player keeps the camera while they play, and hands it to another by letting go of the keys for a moment.
class CameraTurns {
public:
    /// `players` are those who could be followed, and `seconds` have passed since the last call. Returns 0 if there
    /// are none.
    PlayerId choose(const World& world, std::span<const PlayerId> players, double seconds);

private:
    PlayerId m_followed = 0;
    double m_idleSeconds = 0;
};

} // namespace fuseyard
