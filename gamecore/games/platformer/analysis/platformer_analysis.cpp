#include "gamecore/games/platformer/analysis/platformer_analysis.h"

#include "gamecore/games/platformer/components.h"

namespace fuseyard::platformer {

ComponentPowers Analysis::componentPowers(const QString& name) const {
    if (name == QLatin1String(Spring::info.name) || name == QLatin1String(Enemy::info.name))
        return {.whenChanged = script::Power::ChangesMovers};
    if (name == QLatin1String(Goal::info.name))
        return {.whenAdded = script::Power::AddsGoals};
    if (name == QLatin1String(Checkpoint::info.name))
        return {.whenAdded = script::Power::Teleports};
    return {};
}

} // namespace fuseyard::platformer
