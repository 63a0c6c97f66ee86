#pragma once

#include "gamecore/games/platformer/analysis/jump_graph.h"
#include "gamecore/games/platformer/analysis/reach_upper_bound.h"

namespace fuseyard::platformer {

/// Returns the index of every character in `charactersOf`.
std::vector<int> everyCharacter(const Content& content);

/// Finds out what a hero can reach in one level, from both sides. The routes of a `JumpGraph` prove what can be
/// reached, and a `ReachUpperBound` proves what cannot. What lies between the two is undecided.
///
/// The search first tries the plain moves everywhere. Then it tries the fine moves, and after them each character's
/// special, but only near the targets that the upper bound allows and that no route has reached yet.
class ReachSearch {
public:
    /// Says where the search begins and what it looks for.
    struct Options {
        std::vector<HeroState> starts = {}; ///< If this is empty, the search starts at the level's spawn points.
        std::vector<int> characters = {};   ///< Those whose specials may be used, by their index in `charactersOf`.
        bool goalOnly = false;              ///< Whether to spend the whole budget on finding a route to one goal.
    };

    /// Runs the search. `world` must have a player 1. Throws DiagnosticError if `progress` cancels it.
    ReachSearch(const ContentPtr& content, const World& world, const Options& options, const Progress& progress = {});
    Q_DISABLE_COPY_MOVE(ReachSearch)
    ~ReachSearch() = default;

    const SearchLevel& level() const { return m_level; }
    const ReachUpperBound& upperBound() const { return m_upperBound; }
    const JumpGraph& graph() const { return m_graph; }
    const std::vector<HeroState>& starts() const { return m_starts; }

    /// Returns false only if it is proven that none of the options' characters can touch the interactable.
    bool mayReach(int interactable) const { return at(m_mayReach, interactable); }
    /// Whether the search stopped because a budget was used up.
    bool ranOutOfBudget() const { return m_plainMovesUnfinished || m_abandonedATarget; }

private:
    /// Tries the fine moves, and with a character its special, near the targets that are still missing.
    void refine(int character, bool goalOnly, const Progress& progress);
    /// Calls `refineNode` for the nodes nearest to the interactable, until a route touches it. Returns whether one
    /// does. It gives up at `workLimit`, or after `patience` more work has brought no node nearer.
    bool approach(int interactable, int character, std::int64_t patience, std::int64_t workLimit,
                  const std::function<void(int)>& refineNode);

    SearchLevel m_level;
    ReachUpperBound m_upperBound;
    std::vector<HeroState> m_starts;
    JumpGraph m_graph;
    std::vector<bool> m_mayReach;
    bool m_plainMovesUnfinished = false;
    bool m_abandonedATarget = false;
};

} // namespace fuseyard::platformer
