#pragma once

#include "editor/games/game_editing.h"

namespace fuseyard::topdown {

const GameEditing& editing();

} // namespace fuseyard::topdown
