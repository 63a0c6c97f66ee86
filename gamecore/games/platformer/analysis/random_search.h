#pragma once

#include "gamecore/base/random.h"
#include "gamecore/games/platformer/analysis/jump_graph.h"

#include <unordered_set>

namespace fuseyard::platformer {

/// Looks for a route to an exit by pressing keys at random, in the manner of the Go-Explore algorithm.
///
/// It keeps every state that is unlike those it has. Again and again it goes back to one, in a place from which it has
/// seldom set out, and plays on for a moment. This finds ways that need many changes of keys, which an `ExactSearch`
/// comes to last. Its random numbers are always the same, and so is its result.
class RandomSearch {
public:
    /// Both arguments must outlive it. The search uses the character's special.
    RandomSearch(JumpGraph& graph, const SearchLevel& level, int character);

    /// Plays up to `tickLimit` ticks, and adds the first route to an exit to the graph. Returns whether there was one.
    bool findExit(std::int64_t tickLimit, const Progress& progress);

private:
    /// A state that was kept: the one after the first `ticks` of a rollout.
    struct Entry {
        HeroState state;
        int rollout = -1; ///< It is -1 for a node of the graph.
        Tick ticks = 0;
        int node = 0; ///< The node of the graph in which its way begins.
        int tries = 0;
    };
    /// The keys that were played from an entry.
    struct Rollout {
        int entry;
        std::vector<Actions> keys = {};
    };
    /// The entries in one half tile.
    struct Place {
        std::vector<int> entries;
        int tries = 0;
    };

    void keep(const HeroState& state, int rollout, Tick ticks, int node);
    int chooseEntry();
    Actions anyKeys();
    /// Returns whether the rollout has ended at an exit.
    bool playRollout();
    void addLastRolloutToGraph();

    JumpGraph& m_graph;
    const SearchLevel& m_level;
    int m_character;
    MoveSimulator m_simulator;
    Random m_random;
    std::deque<Entry> m_entries;
    std::vector<Rollout> m_rollouts;
    std::vector<Place> m_places;
    std::map<std::pair<int, int>, int> m_placeIndex;
    std::unordered_set<std::uint64_t> m_seen;
    std::int64_t m_ticksPlayed = 0;
};

} // namespace fuseyard::platformer
