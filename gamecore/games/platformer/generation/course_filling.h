#pragma once

#include "gamecore/games/platformer/generation/sketch.h"

namespace fuseyard::platformer::generation {

/// Builds a course through each run of columns that is open in a designer's level, from the floor on one side to the
/// floor on the other. The columns around the objects that must stay are left alone, with their buildings. Open cells
/// that hang in the air get an optional route of ledges. Returns nothing if no run could be filled.
std::optional<Map> fillCourse(const Map& map, int level, const CellSet& cells, const Recipe& recipe, Dice& dice);

/// Returns some bands of columns: around the tightest jumps for an easier level, and otherwise anywhere.
/// The bands begin and end on open ground where they can.
CellSet courseCellsToVary(const Map& map, int level, const ValidationReport& report, Change change, Dice& dice);

} // namespace fuseyard::platformer::generation
