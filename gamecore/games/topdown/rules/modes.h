#pragma once

#include "gamecore/rules/mode.h"

namespace fuseyard::topdown {

const Mode& arenaMode();
const Mode& defenceMode();

} // namespace fuseyard::topdown
