#pragma once

#include "gamecore/analysis/script_effects.h"

namespace fuseyard::topdown {

/// Proves where neither a player nor a monster can walk to from some spawns.
///
/// The routes of monsters keep to cells that are wholly free, but a body also fits past a slope, or a block that covers
/// only part of a cell. So this floods every cell that the middle of a body can be in: all but solid tiles, and those
/// that lie wholly within half a body of a block that never opens.
class WalkBounds {
public:
    /// `world` is as the level begins.
    WalkBounds(const Content& content, const World& world, const ScriptEffects& scripts, std::span<const Box> spawns);

    /// Whether a player may touch `box`, or one who begins in it may meet a player.
    bool mayReach(const Box& box) const;

private:
    GridSize m_size;
    std::vector<int> m_steps;
};

} // namespace fuseyard::topdown
