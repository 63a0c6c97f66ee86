#pragma once

#include "gamecore/games/topdown/generation/field_plan.h"

namespace fuseyard::topdown {

/// Plans an arena whose four quarters mirror each other, with a spawn point in each. The harder it is, the less cover
/// it has. Of the recipe, it uses the size, the theme, the difficulty and the parts.
FieldPlan planArena(const generation::Recipe& recipe, generation::Dice& dice);

} // namespace fuseyard::topdown
