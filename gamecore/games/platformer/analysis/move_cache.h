#pragma once

#include "gamecore/games/platformer/analysis/move_outcome.h"

#include <deque>

namespace fuseyard::platformer {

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
    static constexpr int noState = -1;

    /// One move from one state.
    struct Branch {
        std::int16_t move = 0;
        std::int8_t character = 0;
        bool isStale = true;
        int end = noState; ///< Only the states that have become nodes are kept.
        Box area = {};
        std::optional<NodeKey> key = {};
        Tick ticks = 0;
        Tick ticksWithMechanisms = 0;
        int firstCell = 0; ///< These four say which parts of the state's lists are its own.
        int cellCount = 0;
        int firstTouch = 0;
        int touchCount = 0;
    };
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
    /// Returns the branch of a move, which is stale if it is new. It is valid until the next call for that state.
    Branch& branchOf(int state, int move, int character);
    Filtered& filteredAt(int state) { return at(m_states, state).filtered; }
    /// Stores the outcome of a branch of the state, and the area of the tiles on which it depends.
    void store(int state, Branch& branch, const MoveOutcome& outcome, const Box& area);
    /// The result is valid until the next `store`.
    MoveOutcome outcomeOf(int state, const Branch& branch) const;
    /// Keeps the state in which a branch of `state` ends, after it was played from `start`.
    void addEnd(int state, Branch& branch, const HeroState& start, const HeroState& end);
    /// Forgets the end of a branch that was played again, unless that is still the same.
    void confirmEnd(Branch& branch, const HeroState& start, const HeroState& end);
    /// Sets `end` to that of a branch, with the tiles that follow from those of `start`.
    void recallEnd(const Branch& branch, const HeroState& start, HeroState& end);

private:
    /// The cells that a move has emptied, each with the index of its solid layer.
    using BrokenTiles = std::vector<std::pair<std::size_t, Cell>>;

    /// A state of the tree. Its tiles are those of the search that found it, and are never used.
    struct Entry {
        HeroState state;
        bool changesLevel = false; ///< Whether the move to it made a new `LevelState`.
        BrokenTiles brokenTiles = {};
        Filtered filtered = {};
        std::vector<Branch> branches = {};
        /// The lists of all branches lie together, because recalling a move mostly waits for memory.
        std::vector<std::uint32_t> cells = {};
        std::vector<std::int16_t> ticksToCells = {};
        std::vector<MoveSimulator::Touch> touches = {};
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

    std::deque<Entry> m_states;
    std::vector<Usage> m_usages;
    std::vector<int> m_freePlaces;
    std::vector<int> m_starts;
    int m_search = 0;
    std::vector<TileGrid> m_tiles; ///< These three are from the last search's level.
    std::vector<Entity> m_objects;
    bool m_hasPain = false;
};

} // namespace fuseyard::platformer
