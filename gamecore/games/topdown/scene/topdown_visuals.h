#pragma once

#include "gamecore/scene/game_visuals.h"

namespace fuseyard::topdown {

const GameVisuals& visuals();

} // namespace fuseyard::topdown
