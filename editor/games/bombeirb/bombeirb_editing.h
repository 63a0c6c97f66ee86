#pragma once

#include "editor/games/game_editing.h"

namespace fuseyard::bombeirb {

/// Returns how Bombeirb maps are edited.
const GameEditing& editing();

} // namespace fuseyard::bombeirb
