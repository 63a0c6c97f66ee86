#pragma once

#include "gamecore/rules/game.h"

namespace fuseyard::topdown {

/// The rules of the top-down shooter, in which players move freely and aim with the mouse.
const Game& game();
/// How scripts act on its players and monsters.
const ScriptAdapter& scriptAdapter();

} // namespace fuseyard::topdown
