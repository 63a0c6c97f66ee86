#pragma once

#include "gamecore/scene/game_visuals.h"

namespace fuseyard::topdown {

const GameVisuals& look();

} // namespace fuseyard::topdown
