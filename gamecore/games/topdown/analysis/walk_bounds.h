#pragma once

#include "gamecore/analysis/script_effects.h"

namespace fuseyard::topdown {

/// An upper bound on where players and monsters can walk from some spawn points. What lies outside it is proved to be
/// cut off.
///
/// The routes of monsters keep to cells that are wholly free, so a missing route proves nothing: a body also fits past
/// a slope, or past a block that covers only part of a cell. This bound follows the centre of a body instead. The
/// centre cannot be in a solid tile, nor within half the smallest body of a block that no script can open. A cell is
/// closed only if that rules out all of it. Bodies move along one axis at a time and are swept against walls, so the
/// centre only ever passes from a cell to one of its four neighbours. A flood fill of the open cells therefore covers
/// every walk.
class WalkBounds {
public:
    /// `world` must be in the state in which the level begins.
    WalkBounds(const Content& content, const World& world, const ScriptEffects& scripts, std::span<const Box> spawns);

    /// Whether a player may touch `box`, or something that begins in it may meet a player.
    bool mayReach(const Box& box) const;

private:
    GridSize m_size;
    std::vector<int> m_steps; ///< For each cell, the steps from the nearest start, or `unreached`.
};

} // namespace fuseyard::topdown
