#pragma once

#include "gamecore/rules/game.h"

namespace fuseyard::topdown {

const Game& game();
const ScriptAdapter& scriptAdapter();

} // namespace fuseyard::topdown
