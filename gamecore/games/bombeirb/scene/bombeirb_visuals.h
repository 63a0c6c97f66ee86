#pragma once

#include "gamecore/scene/game_visuals.h"

namespace fuseyard::bombeirb {

const GameVisuals& visuals();

} // namespace fuseyard::bombeirb
