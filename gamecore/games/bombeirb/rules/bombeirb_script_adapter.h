#pragma once

#include "gamecore/rules/script_adapter.h"

namespace fuseyard::bombeirb {

const ScriptAdapter& scriptAdapter();

} // namespace fuseyard::bombeirb
