#pragma once

#include "gamecore/games/platformer/analysis/move_simulator.h"

namespace fuseyard::platformer {

/// The two functions below depend on no tile that is further from the hero than this.
inline constexpr Fixed moveFilterRange = tileLength * 12;

/// Whether the move is worth trying from that state. It rules out moves that cannot work or that repeat others.
bool isWorthTrying(MoveSimulator& simulator, const HeroState& state, const NodeKey& key, const Move& move);

/// Whether a plain move that is worth trying probably finds nothing that those from the cells beside it do not.
bool isRedundant(const Terrain& terrain, const SearchLevel& level, const HeroState& state, const NodeKey& key,
                 const Move& move);

} // namespace fuseyard::platformer
