#pragma once

#include "gamecore/rules/script_adapter.h"

namespace fuseyard::platformer {

/// Returns what carries out the calls of scripts in a platformer world.
const ScriptAdapter& scriptAdapter();

} // namespace fuseyard::platformer
