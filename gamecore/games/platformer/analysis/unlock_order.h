#pragma once

#include "gamecore/analysis/validation_report.h"
#include "gamecore/games/platformer/analysis/jump_graph.h"

namespace fuseyard::platformer {

/// Says which key, switch, crate or ability first lets a hero get to each place of a `JumpGraph`.
///
/// The graph takes up its stages one after the other, so the first stage in which a hero stands somewhere is one that
/// it needs. The part that began that stage gets the credit. A place in the air belongs to the ground of its take-off.
class UnlockOrder {
public:
    /// `graph` must outlive it.
    UnlockOrder(const JumpGraph& graph, const SearchLevel& level);

    const std::vector<Reach::Unlock>& unlocks() const { return m_unlocks; }
    /// Returns how many of them come before a cell. The graph must have a witness for it.
    int unlocksBefore(Cell cell) const;

private:
    /// Returns the rank of the ground on both sides of a gap of one or two cells, if the cell is in one.
    std::optional<int> rankAround(std::size_t cell) const;
    int rankOfStage(int stage, const SearchLevel& level);

    const JumpGraph& m_graph;
    GridSize m_size;
    std::vector<Reach::Unlock> m_unlocks;
    std::unordered_map<std::size_t, int> m_groundRanks; ///< By the cell of a hero's feet.
};

/// Returns the part that a hero has worked to get from one state to the other. For a lock, that is its key if the level
/// has it. Returns null if there is none.
const Entity* partWorkedBetween(const SearchLevel& level, const HeroState& before, const HeroState& after);

} // namespace fuseyard::platformer
