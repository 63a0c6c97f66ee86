#pragma once

#include "gamecore/physics/broad_phase.h"
#include "gamecore/world/world.h"

namespace fuseyard {

/// Calls `visit(target, box)` for each target that a shot meets within `area`, with the box in which the shooter sees
/// it; see `LagCompensation`. `present` indexes the targets of the shot's level where they are now. A target may have
/// left play since it was seen.
template <class Visit>
void forEachTargetSeenBy(PlayerId shooter, World& world, int level, const BroadPhase<Entity*>& present, const Box& area,
                         const Visit& visit) {
    const LagCompensation& lags = *world.lagCompensation;
    const LagCompensation::Targets* past = lags.isActive() ? lags.targetsSeenBy(shooter) : nullptr;
    if (!past) {
        present.forEachOverlap(area, [&](Entity* target) { visit(*target, target->body().box()); });
        return;
    }
    for (const LagCompensation::Target& seen : *past) {
        if (seen.level != level || !seen.box.overlaps(area))
            continue;
        Entity* target = world.find(seen.id);
        if (target && target->body().level == level)
            visit(*target, seen.box);
    }
}

} // namespace fuseyard
