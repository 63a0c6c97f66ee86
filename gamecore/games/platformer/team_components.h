#pragma once

#include "gamecore/world/components/common.h"

namespace fuseyard::platformer {

/// The flag of one team in capture the flag.
struct TeamFlag {
    static constexpr ComponentInfo info{.number = 65, .name = "team-flag", .hiddenFromScripts = true};
    static Fields fields();

    Team team = Team::Red;
    PlayerId carrier = 0;
    Tick returnsAt = 0; ///< It is 0 unless the flag lies where it was dropped.
    Fixed homeX;
    Fixed homeY;

    bool operator==(const TeamFlag&) const = default;

    bool isAtHome() const { return carrier == 0 && returnsAt == 0; }
};

} // namespace fuseyard::platformer
