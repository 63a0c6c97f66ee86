#pragma once

#include "gamecore/games/platformer/analysis/bound/fine_bound.h"
#include "gamecore/games/platformer/analysis/exact_search.h"

namespace fuseyard::platformer {

/// Decides the interactables that the coarse bound allows but that no move has reached. It asks the `FineBound` to rule
/// each out, and an `ExactSearch` for a route to those that remain.
class TargetResolver {
public:
    /// Both arguments must outlive it. `expand` lets the moves go on from what was added to the graph.
    TargetResolver(JumpGraph& graph, const ReachUpperBound& coarse, std::function<void()> expand);

    /// Returns those of the interactables that the fine bound cannot rule out for the character.
    std::vector<int> keepPossible(const std::vector<int>& interactables, int character, const Progress& progress);
    /// Looks for routes to the interactables, until it has one to each or `isEnough`. Returns false if the budget ran
    /// out first. It is in ticks.
    bool findRoutes(std::vector<int> interactables, int character, std::int64_t budget,
                    const std::function<bool()>& isEnough, const Progress& progress);

private:
    std::vector<int> keepPossible(FineBound& bound, const std::vector<int>& interactables, int character,
                                  const Progress& progress);
    /// Returns the interactables and the unvisited ground that is worth trying for, with the most promising first.
    std::vector<Vec> aimsFor(std::span<const int> interactables, int character, ExactSearch& search) const;

    JumpGraph& m_graph;
    const ReachUpperBound& m_coarse;
    const SearchLevel& m_level;
    std::function<void()> m_expand;
    MapLinks m_links;
    FineBound m_bound;
    std::optional<FineBound> m_plainBound; ///< It is there if the level has enemies or scripts.
    /// Whether the bound has given up on a large level. It is then not asked again for anything but an exit.
    bool m_isTooLargeToBound = false;
    bool m_mayHaveAnExit = false; ///< Whether an exit has not been ruled out for a character that was asked about.
};

} // namespace fuseyard::platformer
