#pragma once

#include "gamecore/games/platformer/analysis/bound/region.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/settings.h"

#include <deque>
#include <map>

namespace fuseyard::platformer {

/// All that decides how a hero moves next, apart from its place. Each timer counts the ticks that are still to come.
struct FlightPhase {
    Tick protection = 0; ///< While it runs, spikes and hazards spare the hero.
    Tick stun = 0;
    bool grounded = false;
    bool ducked = false;
    bool hasAirJump = false;
    Tick coyote = 0;   ///< While it runs, the hero may jump although it has left the ground.
    Tick cooldown = 0; ///< It includes what is left of the special.
    Tick special = 0;
    bool leavesGround = false; ///< Whether this tick began on the ground.
    bool rising = false;       ///< Whether releasing the jump key would cut the flight short.
    Fixed vy;
    bool isRounded = false; ///< Whether the true `vy` may be greater, by less than the gravity of one tick.
    Fixed side;             ///< The greatest sideways speed. The hero may have any lesser one, in either direction.
    Fixed drift;            ///< The most that a moving floor adds to that.

    auto operator<=>(const FlightPhase&) const = default;
    /// A phase that is `ducked` or `grounded` stands for both postures.
    bool mayDuck() const { return ducked || grounded; }
};

/// The rules of movement in movement.cpp, as an automaton of `FlightPhase`s that leaves out the terrain.
///
/// It follows the vertical speed exactly, tick by tick. It allows more than the rules in three ways, which keep it
/// small: the hero turns round at once, a jump that was cut short has a rounded speed, and what is left of a cooldown
/// is rounded down, above all when a flight is interrupted. Check it when you change those rules.
class FlightPhases {
public:
    /// What a level and a character add to the settings.
    struct Abilities {
        Special special;
        Fixed groundSpeed; ///< The greatest speed of running, climbing, swimming and pushing.
        Fixed floorSpeed;  ///< The greatest sideways speed of a belt and a platform together.
        Fixed liftSpeed;   ///< The greatest vertical speed of a platform.
    };

    /// One way in which a hero can go on: the phase of its next tick, after the input and before it moves.
    struct Choice {
        int phase;
        bool isBranch;    ///< It is false for the one choice that only lets time pass.
        bool roundsSpeed; ///< Whether the true speed may be greater than the phase's, although it was exact so far.
    };

    /// `settings` must outlive it, and have gravity and a speed of falling.
    FlightPhases(const PlatformerSettings& settings, const Abilities& abilities);

    const Abilities& abilities() const { return m_abilities; }
    int idOf(const FlightPhase& phase);
    const FlightPhase& operator[](int id) const { return at(m_entries, id).phase; }
    /// Returns what can follow a tick that ended in that phase.
    const std::vector<Choice>& choicesAfter(int id);
    /// Returns how far above its row a body may be when a tick in that phase begins. The offsets follow the flights, so
    /// positions are rounded only where flights join. Where any offset will do, the first caller gets the `wanted` one.
    Fixed rowOffsetOf(int id, Fixed wanted);
    /// Returns the rows by which a body may fall further in a tick of that phase than `vy` says.
    int extraRowsOf(const FlightPhase& phase) const;

    FlightPhase standing(bool hasAirJump) const;
    /// Returns the phase of a hero who has just landed too fast, if it has. `standing` allows for the rest of a
    /// landing.
    std::optional<FlightPhase> skidding(const FlightPhase& phase, bool hasAirJump) const;
    /// Returns the phase of a hero whose vertical speed has just been set, as by a ceiling or a spring.
    FlightPhase withSpeed(FlightPhase phase, Fixed vy) const;
    FlightPhase afterHit(FlightPhase phase, bool isFromBelow) const;
    /// Returns rounded phases that cover every speed from `least` to `most`.
    std::vector<FlightPhase> withAnySpeed(FlightPhase phase, Fixed least, Fixed most) const;

private:
    /// A phase, and what has been worked out for it so far.
    struct Entry {
        FlightPhase phase;
        std::vector<Choice> choices = {};
        std::optional<Fixed> rowOffset = {};
    };

    std::vector<Choice> listChoices(const FlightPhase& last);
    void addJumps(const FlightPhase& last, const FlightPhase& next, std::vector<Choice>& choices);
    void addBranch(const FlightPhase& phase, std::vector<Choice>& choices);
    std::int64_t depthAt(Fixed vy) const;
    FlightPhase afterGravity(FlightPhase phase) const;
    FlightPhase beginningSpecial(FlightPhase phase) const;

    const PlatformerSettings& m_settings;
    Abilities m_abilities;
    Fixed m_airSpeed;
    std::deque<Entry> m_entries;
    std::map<FlightPhase, int> m_ids;
};

/// Returns the offset within their rows of bodies that had `offset` and have moved down by `distance`, and the number
/// of rows by which they have moved.
std::pair<Fixed, int> movedInRows(Fixed offset, Fixed distance);

} // namespace fuseyard::platformer
