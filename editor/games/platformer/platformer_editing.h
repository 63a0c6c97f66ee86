#pragma once

#include "editor/games/game_editing.h"

namespace fuseyard::platformer {

/// Returns how platformer maps are edited.
const GameEditing& editing();

} // namespace fuseyard::platformer
