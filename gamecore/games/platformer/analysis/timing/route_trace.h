#pragma once

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/analysis/timing/playout.h"

#include <map>

namespace fuseyard::platformer {

/// A place to stand on, to within half a tile, in one stage. All of a moving platform is one place.
struct Foothold {
    StageId stage = 0;
    int platform = -1;
    int column = 0;
    int row = 0;

    auto operator<=>(const Foothold&) const = default;
};

/// `key` must be that of a hero who stands in `box`.
Foothold footholdOf(const NodeKey& key, const Box& box);

/// A part of a route that a player has to begin at the right time. Its members are indices of the route's ticks.
struct Leap {
    int earliest = 0; ///< The first tick in which it could begin, after the leap before it.
    int takeOff = 0;
    int arrival = 0;
    bool isJump = true; ///< Otherwise the hero sets off on foot, after waiting for a platform or a saw.
};

/// Plays a list of inputs once, notes where each tick leaves the hero, and finds the leaps.
class RouteTrace {
public:
    /// One tick of the route.
    struct Moment {
        Actions held;
        Playout::Outcome outcome;
        Box box;
        Tick tick;
        bool rests;  ///< Whether the hero stands still with no key held.
        NodeKey key; ///< It is not set in the air.
    };

    /// It stops early if the hero leaves the level or is lost.
    RouteTrace(Playout start, std::span<const Actions> inputs);

    const SearchLevel& level() const { return m_keyframes.front().level(); }
    const std::vector<Moment>& moments() const { return m_moments; }
    const Moment& moment(int index) const { return at(m_moments, index); }
    const std::vector<Leap>& leaps() const { return m_leaps; }
    /// Returns the inputs of the ticks from `first` up to, but without, `end`.
    std::vector<Actions> inputs(int first, int end) const;
    /// Returns the game as it is before a tick.
    Playout before(int index) const;
    /// Whether the route stands there in the tick `index` or later.
    bool comesTo(const Foothold& foothold, int index) const;
    /// Returns the last tick before `index` that left the hero out of the air, or -1.
    int lastFootingBefore(int index) const;

private:
    static constexpr int ticksBetweenKeyframes = 32;

    void findLeaps();
    bool endsAWait(int index) const;
    int arrivalOfJump(int takeOff) const;
    int arrivalOnFoot(int departure) const;

    std::vector<Playout> m_keyframes;
    std::vector<Moment> m_moments;
    std::vector<Leap> m_leaps;
    std::map<Foothold, int> m_lastVisits;
};

/// Returns the longest trip among the moving platforms and saws that come near the area, or 0 if there are none.
Tick longestTripNear(const SearchLevel& level, const Box& area);

} // namespace fuseyard::platformer
