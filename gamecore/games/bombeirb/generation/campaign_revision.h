#pragma once

#include "gamecore/games/bombeirb/generation/board_sketch.h"

/// Proposes new parts for a level of a designer's campaign.
namespace fuseyard::bombeirb {

/// Returns some of a level's rooms without their walls, so that a version keeps the floor plan. For an easier version,
/// it may return some of the boxes and monsters instead.
generation::CellSet roomsToVary(const BoardSketch& board, generation::Change change, generation::Dice& dice);

/// Makes each patch of the cells a room, or several if it is large. Doors, keys and the princess stay where they are.
Map proposeRooms(const Map& map, int level, const generation::CellSet& cells, const generation::Recipe& recipe,
                 generation::Dice& dice);

} // namespace fuseyard::bombeirb
