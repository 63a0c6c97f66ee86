#pragma once

#include "gamecore/world/components/common.h"

namespace fuseyard {

/// What a player has done and suffered in a match. A player gets it with the first thing that it counts.
struct Tally {
    static constexpr ComponentInfo info{
        .number = 64, .name = "tally", .presence = Presence::Attachment, .hiddenFromScripts = true};
    static Fields fields();

    int kills = 0;    ///< Of other players.
    int monsters = 0; ///< The enemies and monsters that it has killed.
    int deaths = 0;
    int accidents = 0; ///< The deaths that no other player caused.
    int pickups = 0;
    int streak = 0; ///< The kills since its last death.
    int bestStreak = 0;
    PlayerId knockedOutBy = 0; ///< The other player who caused its last death, or 0.

    bool operator==(const Tally&) const = default;
};

} // namespace fuseyard
