#pragma once

#include "gamecore/games/topdown/generation/field_plan.h"

namespace fuseyard::topdown {

/// Returns a named map with the plan's tiles and objects, and the theme's decoration.
Map buildFieldMap(FieldPlan plan, const generation::Recipe& recipe, generation::Dice& dice);

/// Returns the built-in theme whose tiles a level has most of. It is empty if most come from another tileset.
QString themeOf(const Map& map, int level);

/// Returns the cells of a level that have a theme's path.
generation::CellSet pathsOf(const Map& map, int level);
/// Returns the cells on which an unlocked layer, and no locked one, has a tile that collides.
generation::CellSet erasableCellsOf(const Map& map, int level);

/// Gives a designer's level the open cells of a plan, in the level's own theme or else with its commonest wall.
void paintPlan(Map& map, int level, FieldPlan plan, const generation::Recipe& recipe);

} // namespace fuseyard::topdown
