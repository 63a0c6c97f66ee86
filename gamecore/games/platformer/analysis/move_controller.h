#pragma once

#include "gamecore/games/platformer/analysis/hero_state.h"
#include "gamecore/games/platformer/analysis/moves.h"
#include "gamecore/games/platformer/settings.h"

namespace fuseyard::platformer {

/// Returns how many ticks a hero rises after it was thrown up at `speed`.
Tick riseTicks(const PlatformerSettings& settings, Fixed speed);

/// What holds a hero, apart from the ground.
enum class Hold : std::uint8_t { None, Ladder, Water, Wall };
Hold holdOf(const HeroState& state);

/// Says how a move is going.
enum class MoveStatus : std::uint8_t {
    Busy,
    Done, ///< The move ends as soon as the hero is on the ground, on a ladder or in water.
    Stuck,
};

/// Turns one `Move` into the actions of each tick. A move has a part on the ground, such as a run-up, and once the hero
/// takes off, a part in the air.
class MoveController {
public:
    /// `settings` and `move` must outlive it.
    MoveController(const PlatformerSettings& settings, const Move& move, const HeroState& start);

    /// Returns the actions to hold in the next tick. Call it once for each tick.
    Actions nextActions(const HeroState& state);
    /// Whether the move has come to its part in the air. Its actions then depend only on the time.
    bool hasTakenOff() const { return m_airTicks >= 0; }
    /// Returns what `nextActions` would, once it `hasTakenOff`.
    Actions nextAirActions() const { return airActions(m_airTicks + 1); }
    /// Returns for how many ticks those stay the same, at least.
    Tick ticksUntilAirActionsChange() const;
    /// Counts ticks in the air as played, in place of calls of `nextActions`.
    void skipTicks(Tick ticks) {
        m_ticks += ticks;
        m_airTicks += ticks;
    }
    /// Tells how the move is going, from the state after that tick.
    MoveStatus status(const HeroState& state) const;

private:
    bool takesOff(const HeroState& state) const;
    Actions groundActions(const HeroState& state) const;
    Actions walkToCentre(const Body& body) const;
    Actions airActions(Tick airTicks) const;
    MoveStatus statusInMedium(const HeroState& state) const;
    int airSide(Tick airTicks) const;
    /// Converts one of the move's times to ticks, rounding up.
    Tick toTicks(int time) const { return (time * m_riseTicks + Move::apex - 1) / Move::apex; }

    const PlatformerSettings& m_settings;
    const Move& m_move;
    Tick m_riseTicks;
    /// These five are the move's times, in ticks.
    Tick m_steersFrom = toTicks(m_move.steersFrom);
    Tick m_steersUntil = toTicks(m_move.steersUntil);
    Tick m_holdsJumpUntil = toTicks(m_move.holdsJumpUntil);
    Tick m_airJumpAt = m_move.airJumpAt != Move::never ? std::max(2, toTicks(m_move.airJumpAt)) : -1;
    Tick m_specialAt = m_move.specialAt != Move::never ? toTicks(m_move.specialAt) : -1;
    int m_startColumn;
    Box m_startBox;
    Box m_lastBox; ///< The hero's box before the last tick.
    bool m_startsOnWall;
    bool m_jumps;
    bool m_hasPushed = false;
    Tick m_ticks = 0;
    Tick m_airTicks = -1; ///< It is -1 until the hero takes off.
};

} // namespace fuseyard::platformer
