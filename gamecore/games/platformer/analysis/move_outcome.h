#pragma once

#include "gamecore/games/platformer/analysis/move_simulator.h"

namespace fuseyard::platformer {

/// All that a `JumpGraph` learns from playing one move, apart from the state in which it ends. It does not own its
/// lists.
struct MoveOutcome {
    std::optional<NodeKey> key; ///< It is empty if the move failed.
    Tick ticks = 0;
    Tick ticksWithMechanisms = 0;
    /// The cells in which the hero's feet or head have been, as indices in reading order. Some may come twice. The
    /// level's area stands for all that is outside.
    std::span<const std::uint32_t> cells = {};
    std::span<const std::int16_t> ticksToCells = {};
    std::span<const MoveSimulator::Touch> touches = {};
};

} // namespace fuseyard::platformer
