#pragma once

#include "gamecore/games/platformer/analysis/branch_store.h"

namespace fuseyard::platformer {

class JumpRange;

/// Remembers the moves of one level's searches, so that the search after an edit of its tiles plays only those that the
/// edit can change.
///
/// It is a tree of exact states. Each has the outcomes of the moves that were played from it, with the area of tiles
/// that each could depend on. An edit makes the outcomes stale whose area it meets. If a stale move still ends in the
/// same state, all that is known about that state stays. So a search with the cache does exactly what one without it
/// would, and counts the same work.
class MoveCache {
public:
    /// The index of a state that is not in the cache.
    static constexpr int noState = BranchStore::none;

    using Branch = BranchStore::Branch;
    /// What the move filter has said about a state.
    struct Filtered {
        MoveSet judged;
        MoveSet worthTrying;
        std::optional<MoveSet> redundant;
    };

    /// Takes note of what has changed since the last search. Anything but tiles makes it forget all.
    void beginSearch(const SearchLevel& level);

    /// Returns the index of a state in which a search starts.
    int startAt(const HeroState& state);
    /// Returns the branch of a move, which is stale if it is new. It is valid until the next call.
    Branch& branchOf(int state, int move, int character) { return m_branches.branchOf(state, move, character); }
    Filtered& filteredAt(int state) { return at(m_states, state).filtered; }
    /// Stores the outcome of a branch, and the area of the tiles on which it depends.
    void store(Branch& branch, const MoveOutcome& outcome, const Box& area);
    /// The result is valid until the next `store`.
    MoveOutcome outcomeOf(const Branch& branch) const { return m_branches.outcomeOf(branch); }
    /// Keeps the state in which a branch ends, after it was played from `start`.
    void addEnd(Branch& branch, const HeroState& start, std::shared_ptr<HeroState> end);
    /// Forgets the end of a branch that was played again, unless that is still the same.
    void confirmEnd(Branch& branch, const HeroState& start, const HeroState& end);
    /// Returns the end of a branch, with the tiles that follow from those of `start`.
    std::shared_ptr<const HeroState> recallEnd(const Branch& branch, const HeroState& start);
    /// Returns the place for a character's `JumpRange`, which no edit of tiles changes.
    std::shared_ptr<const JumpRange>& rangeOf(int character) { return m_ranges[character]; }

private:
    /// The cells that a move has emptied, each with the index of its solid layer.
    using BrokenTiles = std::vector<std::pair<std::size_t, Cell>>;

    /// A state of the tree. Its tiles are those of the last search that recalled it.
    struct Entry {
        std::shared_ptr<HeroState> state;
        bool changesLevel = false; ///< Whether the move to it made a new `LevelState`.
        BrokenTiles brokenTiles = {};
        Filtered filtered = {};
    };
    /// What `sweep` has to know of every entry. It is kept apart, because going over all entries would be slow.
    struct Usage {
        int lastSearch = 0; ///< The last search that used the entry, or 0 if its place is free.
        int parent = noState;
        Box area = {}; ///< It holds all tiles on which the entry's branches and filters depend.
    };

    static BrokenTiles tilesBrokenBetween(const HeroState& start, const HeroState& end);
    int add(Entry entry, int parent);
    void release(int state);
    /// Makes stale what `changed` may affect, and frees the states that recent searches have not used.
    void sweep(const Box& changed);

    std::vector<Entry> m_states;
    BranchStore m_branches;
    std::vector<Usage> m_usages;
    std::vector<int> m_freePlaces;
    std::vector<int> m_starts;
    std::map<int, std::shared_ptr<const JumpRange>> m_ranges;
    int m_search = 0;
    std::vector<TileGrid> m_tiles; ///< These three are from the last search's level.
    std::vector<Entity> m_objects;
    bool m_hasPain = false;
};

} // namespace fuseyard::platformer
