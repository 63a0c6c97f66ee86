#pragma once

#include "gamecore/games/platformer/analysis/course.h"
#include "gamecore/games/platformer/analysis/moves.h"
#include "gamecore/games/platformer/settings.h"

namespace fuseyard::platformer {

/// The ticks that a rise at this speed lasts.
Tick riseTicks(const PlatformerSettings& settings, Fixed speed);

/// Turns one move into the actions of each tick.
class Keys {
public:
    enum State : std::uint8_t {
        Busy,
        Done, ///< The move ends as soon as the hero stands.
        Stuck,
    };

    Keys(const PlatformerSettings& settings, const Move& move, const Runner& runner);

    Actions next(const Runner& runner);
    State after(const Runner& runner);

private:
    Actions inFlight() const;
    Actions towardsCentre(const Body& body) const;
    bool takesOff(const Runner& runner) const;
    Tick scaled(int time) const { return (time * m_rise + Move::apex - 1) / Move::apex; }

    const PlatformerSettings& m_settings;
    const Move& m_move;
    Tick m_rise;
    int m_column;
    bool m_jumps;
    Tick m_ticks = 0;
    Tick m_flown = -1; ///< Until the times of the move begin to count.
};

} // namespace fuseyard::platformer
