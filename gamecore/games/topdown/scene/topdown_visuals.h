#pragma once

#include "gamecore/scene/game_visuals.h"

namespace fuseyard::topdown {

/// How the entities of the top-down game are drawn.
const GameVisuals& visuals();

} // namespace fuseyard::topdown
