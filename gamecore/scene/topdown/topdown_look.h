#pragma once

#include "gamecore/scene/game_look.h"

namespace fuseyard::topdown {

const GameLook& look();

} // namespace fuseyard::topdown
