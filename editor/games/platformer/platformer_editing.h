#pragma once

#include "editor/games/game_editing.h"

namespace fuseyard::platformer {

const GameEditing& editing();

} // namespace fuseyard::platformer
