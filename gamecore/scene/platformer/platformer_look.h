#pragma once

#include "gamecore/scene/game_look.h"

namespace fuseyard::platformer {

const GameLook& look();

} // namespace fuseyard::platformer
