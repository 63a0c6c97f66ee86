#pragma once

#include "gamecore/scene/game_visuals.h"

namespace fuseyard::platformer {

const GameVisuals& visuals();

} // namespace fuseyard::platformer
