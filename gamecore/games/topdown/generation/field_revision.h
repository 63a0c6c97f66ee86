#pragma once

#include "gamecore/games/topdown/generation/field_plan.h"

/// Gives cells of a designer's top-down level new content. These functions return nothing for a map that cannot be
/// played at all.
namespace fuseyard::topdown {

/// Returns the symmetry of a level's walls.
generation::Symmetry symmetryOfField(const Map& map, int level);

/// Whether the cells are so much of a level that it can get a whole new layout.
bool isMostOfLevel(const generation::CellSet& cells, GridSize smallestLayout);

/// Copies a plan of the level's size into the cells, and moves the spawn points, gates and items there to fit it. The
/// plan must have the `symmetry`. Returns nothing too if the level has separate regions, which the plan would join.
std::optional<Map> replaceLayout(const Map& map, int level, const generation::CellSet& cells, const FieldPlan& plan,
                                 generation::Symmetry symmetry, const generation::Recipe& recipe);

/// Replaces the cover in the cells with about `percentMore` more of it, as a share of their area. The paths stay, and
/// so do the walls that go on outside the cells.
std::optional<Map> replaceCover(const Map& map, int level, const generation::CellSet& cells, int percentMore,
                                const generation::Recipe& recipe, generation::Dice& dice);

} // namespace fuseyard::topdown
