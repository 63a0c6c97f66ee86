#pragma once

#include "gamecore/scene/game_visuals.h"

namespace fuseyard::bombeirb {

/// How Bombeirb's cells and entities are drawn.
const GameVisuals& visuals();

} // namespace fuseyard::bombeirb
