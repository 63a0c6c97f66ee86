#include "gamecore/games/bombeirb/analysis/bombeirb_analysis.h"

#include "gamecore/games/bombeirb/components.h"

namespace fuseyard::bombeirb {

ComponentPowers Analysis::componentPowers(const QString& name) const {
    if (name == QLatin1String(Monster::info.name))
        return {.whenAdded = script::Power::ChangesMovers};
    return {};
}

} // namespace fuseyard::bombeirb
