#pragma once

#include "gamecore/games/bombeirb/analysis/checked_map.h"
#include "gamecore/games/bombeirb/analysis/obstruction.h"

namespace fuseyard::bombeirb {

/// Proves that a step leads into a dead end: the campaign can be won just before it, and not after it.
///
/// Both worlds come from a game without monsters, and the win is played without them. The proof that no win is left
/// holds with the monsters too. It is one of the solver's two, or it shows that boxes plug the doors on every way. All
/// proofs of one check share a budget.
class DeadEndProofs {
public:
    /// Why no win is left.
    struct Proof {
        Obstruction obstruction;
        script::Powers undoneBy; ///< A script with any of these powers could make it untrue.
    };

    DeadEndProofs(CheckedMap& checked, Progress progress);

    /// Returns nothing if either half cannot be proven. In both worlds, the player must stand still with nothing
    /// burning.
    std::optional<Proof> prove(const World& before, const World& after);

private:
    std::optional<Proof> proveLost(const World& world);
    bool canBeWon(const World& world);
    /// Returns nothing once the budget is used up.
    std::optional<ExhaustiveResult> searchFrom(const World& world);

    const Content& m_content;
    Progress m_progress;
    /// One for each monster that the campaign can ever have. They matter only for where one-way doors lead.
    std::vector<Entity> m_monsters;
    int m_searchesLeft = 16;
    int m_playthroughsLeft = 24;
};

} // namespace fuseyard::bombeirb
