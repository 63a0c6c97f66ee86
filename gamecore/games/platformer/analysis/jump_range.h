#pragma once

#include "gamecore/games/platformer/analysis/hero_state.h"
#include "gamecore/games/platformer/analysis/moves.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/settings.h"

namespace fuseyard::platformer {

/// Says which moves from level ground can get how far and how high, when nothing is in their way.
///
/// A wall or a ceiling only shortens a flight. So a search that wants to get somewhere can skip the other moves.
class JumpRange {
public:
    /// Flights are followed for this many cells in each direction.
    static constexpr int mostCellsAside = 24;
    static constexpr int mostCellsUp = 24;
    static constexpr int mostCellsDown = 16;

    /// `special` is null for a hero who uses none.
    JumpRange(const PlatformerSettings& settings, const Entity& hero, const Special* special);

    /// Returns the moves, to either side, that take the feet `aside` or further while they are at most `drop` lower.
    MoveSet movesTo(Fixed aside, Fixed drop) const;
    /// No move goes further than this to the side, or higher.
    Vec extent() const { return m_extent; }

private:
    static constexpr Fixed grain = 16_u;
    static constexpr GridSize tableSize{mostCellsAside * 2, (mostCellsUp + mostCellsDown) * 2};

    static Cell entryOf(Fixed aside, Fixed drop);
    /// Unless the floor `goesOn`, it ends a step ahead of the hero.
    void addFlight(const PlatformerSettings& settings, HeroState state, int move, bool floorGoesOn);

    std::vector<MoveSet> m_moves;
    Vec m_extent;
};

} // namespace fuseyard::platformer
