#pragma once

#include "gamecore/games/topdown/generation/field_plan.h"

namespace fuseyard::topdown {

/// Plans a walled base with four spawn points, and up to `lanes` lanes that lead to it from a gate each. The lanes meet
/// only in the base, and each has choke points. Of the recipe, it uses the size, the theme, the difficulty and the
/// parts. Returns nothing if fewer than two lanes found room.
std::optional<FieldPlan> planDefence(const generation::Recipe& recipe, int lanes, generation::Dice& dice);

} // namespace fuseyard::topdown
