#pragma once

#include "gamecore/games/platformer/analysis/timing/route_trace.h"

#include <set>

namespace fuseyard::platformer {

/// Makes one leap of a route from any take-off, and steers as a person would who sees where the hero has to land.
///
/// It tries the route's own keys, and then other ways to steer. A leap has worked if the hero gets to where the route
/// goes on, in the same stage and without more harm than the route takes. It may walk the last part.
class JumpSteering {
public:
    /// How many ways to steer are tried.
    enum class Effort : std::uint8_t { Quick, Full };
    /// A leap that has worked.
    struct Flight {
        std::vector<Actions> inputs;
        Playout end;
    };

    /// `trace` must outlive it.
    JumpSteering(const RouteTrace& trace, const Leap& leap);

    /// Takes off in the next tick of `start`. Returns nothing if no way to steer works.
    std::optional<Flight> fly(const Playout& start, Effort effort = Effort::Full);

private:
    /// One way to steer. Its times are in the 24ths of a jump's rise in which those of a `Move` are.
    struct Steering {
        enum Kind : std::uint8_t {
            AsRoute, ///< Repeats the route's keys.
            Aims,    ///< Steers to stop above the landing.
            Pushes,  ///< Steers towards the landing without braking.
        };

        Kind kind = Aims;
        int beyond = 0;     ///< It aims this many half tiles beyond the route's landing.
        int holdsUntil = 0; ///< When it lets go of the jump key, or 0 to do so when the route does.
        int steersFrom = 0;
        bool backsOff = false; ///< Whether it steers away until `steersFrom`, to get around a ledge.
        int airJumpAt = 0;     ///< When it adds a double jump, or 0.
        int specialDelay = 0;  ///< The ticks by which the route's special comes later.
    };

    static std::span<const Steering> steerings();
    bool suits(const Steering& steering, const Playout& start) const;
    std::optional<Flight> flyWith(const Steering& steering, Playout game);
    Actions routeKeysAt(Tick time) const;
    Actions buttonsAt(const Steering& steering, Tick time) const;
    int sideAt(const Steering& steering, Tick time, const Playout& game, Tick takeOff) const;
    /// Returns the route's landing. On a moving platform, that is where the platform is at `tick`.
    Box landingAt(Tick tick) const;
    bool hasArrived(Footing footing, const Playout& game, std::vector<Foothold>& passed) const;
    Tick toTicks(int time) const { return time * m_riseTicks / Move::apex; }

    const RouteTrace& m_trace;
    Leap m_leap;
    const RouteTrace::Moment& m_arrival;
    std::vector<Actions> m_routeKeys;
    Tick m_riseTicks;
    int m_side;
    int m_hits = 0;
    bool m_hasAirJump = false;
    bool m_hasSpecial = false;
    int m_lastSteering = 0;       ///< The one that worked last, which is tried first.
    std::set<Foothold> m_leadsOn; ///< The places from which earlier flights have walked to the route.
};

/// Returns the side to steer to, so that a hero comes to a stand after `distance`.
int sideToStopAfter(const Playout& game, Fixed distance);

} // namespace fuseyard::platformer
