#pragma once

#include "gamecore/games/platformer/analysis/jump_graph.h"

#include <unordered_set>

namespace fuseyard::platformer {

/// Looks for the routes that no `Move` finds, by changing the keys at every single tick in one neighbourhood.
///
/// It holds some keys until the hero lands, and keeps every state on the way that is unlike those it has. From each it
/// then tries other keys. States that took fewer changes of keys come first, so the widest jumps are found early: they
/// are only a late take-off and a special at the right tick. It also lets the hero be hit by spikes and hazards.
/// Whatever gets to new ground or to a wanted object is added to the graph.
class ExactSearch {
public:
    /// Both arguments must outlive it. The search uses the character's special.
    ExactSearch(JumpGraph& graph, const SearchLevel& level, int character);

    /// Searches from the nodes that are best placed for getting to `aim`, until it has added something to the graph or
    /// has played `tickLimit` ticks. Returns whether it has. `wanted` has an entry for each interactable.
    bool approach(Vec aim, const std::vector<bool>& wanted, std::int64_t tickLimit, const Progress& progress);
    /// Returns a rough measure of how hard it is to get to `aim` from the nearest node.
    Fixed effortTo(Vec aim);
    std::int64_t ticksPlayed() const { return m_ticksPlayed; }

private:
    /// A state that was kept, and the way to it: that to `parent`, and then `ticks` of holding `keys`.
    struct Entry {
        HeroState state;
        int parent = -1; ///< For a start, it is the node of the graph, less 1 and negated.
        Actions keys = Actions::None;
        Tick ticks = 0;
        int changes = 0;
    };
    /// Keys that wait to be tried from an entry.
    struct Trial {
        int changes;
        Fixed distance;
        int entry;
        Actions keys;

        auto operator<=>(const Trial&) const = default;
    };

    bool isUsable(const JumpGraph::Node& node) const;
    void learnNewNodes();
    std::vector<int> startsFor(Vec aim) const;
    void keep(Entry entry, Actions held);
    void addTrials(int index, Actions held);
    /// Returns whether it added something to the graph.
    bool tryOut(const Trial& trial, const std::vector<bool>& wanted);
    /// Returns the changes that count for a state in which the hero has just been hit.
    int changesAfterHit(const HeroState& state);
    bool isOnNewGround(const HeroState& state) const;
    void addToGraph(int entry, Actions keys, Tick ticks);

    JumpGraph& m_graph;
    const SearchLevel& m_level;
    int m_character;
    MoveSimulator m_simulator;
    std::unordered_map<std::uint64_t, int> m_leastHealthSpent; ///< For each place of the graph.
    std::vector<bool> m_hasFeet;                               ///< For each cell.
    std::vector<Vec> m_feet;                                   ///< The feet of one node in each cell that has one.
    int m_nodesLearnt = 0;
    std::int64_t m_ticksPlayed = 0;

    Vec m_aim;
    std::deque<Entry> m_entries;
    std::unordered_set<std::uint64_t> m_seen;
    std::priority_queue<Trial, std::vector<Trial>, std::greater<>> m_trials;
    std::map<int, Fixed> m_nearestHits; ///< By the health that was spent.
};

} // namespace fuseyard::platformer
