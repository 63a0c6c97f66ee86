#pragma once

#include "gamecore/games/platformer/analysis/timing/playout.h"
#include "gamecore/games/platformer/analysis/timing/way_guide.h"

namespace fuseyard::platformer {

/// Returns inputs that take a hero from its exact state to the guide's objective. It gives up after `patience` work has
/// brought it no nearer.
///
/// The guide's arcs are only estimates, because they were played from slightly other states. So this is an A* search
/// over exact states, which plays a move only when its arc is the most promising one. It tries the other moves where
/// the arcs let it down. Usually it plays little more than the route itself.
std::optional<std::vector<Actions>> findWay(const WayGuide& guide, PlayoutContext& context, const HeroState& start,
                                            std::int64_t patience);

} // namespace fuseyard::platformer
