#pragma once

#include "editor/games/game_editing.h"

namespace fuseyard::topdown {

/// Returns how top-down maps are edited.
const GameEditing& editing();

} // namespace fuseyard::topdown
