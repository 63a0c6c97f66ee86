#pragma once

#include "gamecore/script/sandbox.h"

namespace fuseyard::script {

/// Pushes a table of the part of Lua's library that is bounded, and that gives the same answers everywhere.
void pushLibrary(lua_State* lua);

/// As `tostring`, which tells no addresses.
void pushAsText(lua_State* lua, int index);

} // namespace fuseyard::script
