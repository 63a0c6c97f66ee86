#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/games/bombeirb/analysis/room_graph.h"

namespace fuseyard::bombeirb {

/// One thing to do on the way through a campaign.
struct Errand {
    Objective objective;
    int keysAfter = 0; ///< How many keys the player holds once it is done.
};
using Itinerary = std::vector<Errand>;

/// Finds the doors that take a player from where the room graph has a way to a princess to where it has none. It
/// returns the shortest itinerary from `start` for each such door, which is its last errand.
///
/// Unlike `RoomGraph::explore`, it takes keys one at a time and may leave them lying, as a careless player does. It
/// builds the graph of all states, and marks those that lead to a princess by walking its edges backwards. A state that
/// was not expanded within the budget counts as one that does.
///
/// The results are only suspects: boxes may keep a player from following them.
std::vector<Itinerary> findFatalDoors(const RoomGraph& rooms, LevelCell start, const Progress& progress);

} // namespace fuseyard::bombeirb
