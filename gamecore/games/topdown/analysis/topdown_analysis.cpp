#include "gamecore/games/topdown/analysis/topdown_analysis.h"

#include "gamecore/games/topdown/components.h"

namespace fuseyard::topdown {

ComponentPowers Analysis::componentPowers(const QString& name) const {
    if (name == QLatin1String(Lair::info.name))
        return {.whenAdded = script::Power::AddsGoals};
    if (name == QLatin1String(Creep::info.name))
        return {.whenAdded = script::Power::ChangesMovers};
    return {};
}

} // namespace fuseyard::topdown
