#pragma once

#include "gamecore/rules/script_adapter.h"

namespace fuseyard::platformer {

const ScriptAdapter& scriptAdapter();

} // namespace fuseyard::platformer
