#pragma once

#include "gamecore/scene/game_look.h"

namespace fuseyard::bombeirb {

const GameLook& look();

} // namespace fuseyard::bombeirb
