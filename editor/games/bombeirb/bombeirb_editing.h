#pragma once

#include "editor/games/game_editing.h"

namespace fuseyard::bombeirb {

const GameEditing& editing();

} // namespace fuseyard::bombeirb
