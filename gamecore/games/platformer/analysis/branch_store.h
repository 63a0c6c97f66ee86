#pragma once

#include "gamecore/games/platformer/analysis/move_outcome.h"

namespace fuseyard::platformer {

/// Holds the outcomes of the moves in a `MoveCache`.
///
/// Recalling a move mostly waits for memory, and a search plays its moves in nearly the order of the one before. So
/// the outcomes lie in the order in which they were first played, and are read as a stream.
class BranchStore {
public:
    /// The index of a state or a branch that is not there.
    static constexpr int none = -1;

    /// One move from one state.
    struct Branch {
        int from = none; ///< It is `none` once the branch is removed.
        std::int16_t move = 0;
        std::int8_t character = 0;
        bool isStale = true;
        int next = none; ///< The next branch of the same state.
        int end = none;  ///< Only the states that have become nodes are kept.
        Box area = {};
        std::optional<NodeKey> key = {};
        Tick ticks = 0;
        Tick ticksWithMechanisms = 0;
        int firstCell = 0; ///< These four say which parts of the store's lists are its own.
        int cellCount = 0;
        int firstTouch = 0;
        int touchCount = 0;
    };

    /// Returns the branch of a move, which is stale if it is new. It is valid until the next call.
    Branch& branchOf(int state, int move, int character);
    void store(Branch& branch, const MoveOutcome& outcome, const Box& area);
    /// The result is valid until the next `store`.
    MoveOutcome outcomeOf(const Branch& branch) const;

    template <typename Visit>
    void forEachBranchOf(int state, Visit visit) {
        for (int index = firstBranchOf(state); index != none; index = at(m_branches, index).next)
            visit(at(m_branches, index));
    }
    void removeBranchesOf(int state);
    /// Gives back the memory of what was removed or replaced, once that is half of all.
    void compact();

private:
    int firstBranchOf(int state) const { return hasIndex(m_firstBranches, state) ? at(m_firstBranches, state) : none; }

    std::vector<Branch> m_branches;
    std::vector<int> m_firstBranches; ///< By state.
    int m_expected = 0;               ///< The branch after the one that was last asked for.
    std::vector<std::uint32_t> m_cells;
    std::vector<std::int16_t> m_ticksToCells;
    std::vector<MoveSimulator::Touch> m_touches;
    int m_discarded = 0; ///< How many outcomes were removed or replaced.
};

} // namespace fuseyard::platformer
