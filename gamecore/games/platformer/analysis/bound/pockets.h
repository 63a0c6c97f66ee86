#pragma once

#include "gamecore/games/platformer/analysis/bound/area.h"
#include "gamecore/games/platformer/analysis/reach_upper_bound.h"

namespace fuseyard::platformer {

/// Proves that no hero can touch `target`, because it is walled in or lies in a slit that nobody can crawl into.
///
/// It floods backwards from the target with the hero's real body, ignoring gravity. A hero can duck only on a floor,
/// and stays ducked only while it has no room to stand. The proof holds if the flood ends within a few tiles, and no
/// hero can appear there. So it is quick even on a large level.
bool isInAPocket(const ReachUpperBound& coarse, const Box& target);

/// Returns the positions in which a body touches the target, and overlaps neither a wall tile nor one of the blocks.
/// They are exact, because a hero who is against a wall is within a row of a `Region` of what lies in or behind that
/// wall.
std::vector<Area> placesTouching(const Box& target, Vec body, const Terrain& terrain, std::span<const Box> blocks);

} // namespace fuseyard::platformer
