#pragma once

#include "gamecore/games/bombeirb/analysis/exhaustive_search.h"
#include "gamecore/games/bombeirb/analysis/room_graph.h"

namespace fuseyard::bombeirb {

/// Why a campaign cannot be won, once a search has proven that.
struct Obstruction {
    QString reason;
    LevelCell obstacle; ///< The one cell that is most to blame.
    std::vector<Blocker> blockers = {};
    bool lacksKeys = false;
};

Blocker blockerAt(const QString& label, LevelCell where);

/// Names the cause when a complete search of the room graph found no way from `start` to a princess. The graph must
/// have been built from `world`, and must hold a princess.
Obstruction explainRooms(const RoomGraph& rooms, const RoomGraph::Exploration& found, const World& world,
                         LevelCell start);
/// Names the cause when a complete exhaustive search found no win.
Obstruction explainBoxes(const ExhaustiveResult& search, LevelCell start);
/// Names a box that plugs a door as the cause.
Obstruction explainPlug(LevelCell box);

} // namespace fuseyard::bombeirb
