#pragma once

#include "gamecore/world/components/common.h"

namespace fuseyard {

/// Lets an entity be hurt, die and come back. A game's rules say what hurts it, and where it returns.
struct Health {
    static constexpr ComponentInfo info{3, "vitals"};
    static Fields fields();

    int current = 0; ///< It is 0 while the entity is dead.
    Tick stunnedUntil = 0;
    Tick returnsAt = 0;
    Tick immuneUntil = 0; ///< An attack that lasts several ticks sets this, so that it hits only once.
    int full = 100;
    Tick returnTicks = 250;

    bool operator==(const Health&) const = default;
};

} // namespace fuseyard
