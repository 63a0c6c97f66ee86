#pragma once

#include "gamecore/rules/standings.h"
#include "gamecore/world/event.h"

namespace fuseyard {

/// Adds the deaths and the pick-ups among a tick's events to the players' tallies.
void countInTallies(World& world, std::span<const Event> events);

/// A title that the results give to one player.
struct Award {
    QString title;
    QString reason; ///< For example, "7 knockouts".
    PlayerId player = 0;
};

/// Returns a few awards. Each goes to a player who is alone in the lead at something, and nobody gets more than two.
std::vector<Award> awardsOf(std::span<const Standing> rows);

} // namespace fuseyard
