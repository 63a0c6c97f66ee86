#pragma once

#include "gamecore/rules/script_adapter.h"

namespace fuseyard::bombeirb {

/// How scripts act on Bombeirb's cells, players and monsters.
const ScriptAdapter& scriptAdapter();

} // namespace fuseyard::bombeirb
