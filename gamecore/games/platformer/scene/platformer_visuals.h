#pragma once

#include "gamecore/scene/game_visuals.h"

namespace fuseyard::platformer {

/// Returns what draws the platformer.
const GameVisuals& visuals();

} // namespace fuseyard::platformer
