#pragma once

#include "gamecore/script/sandbox.h"

namespace fuseyard::script {

/// Pushes a table with the safe part of Lua's standard library. Each function in it takes bounded time or is charged
/// for its work, and gives the same answer on every machine.
void pushLibrary(lua_State* lua);

/// Pushes the value at `index` as a text. Unlike Lua's `tostring`, it never shows an address, which would differ
/// between runs.
void pushAsText(lua_State* lua, int index);

} // namespace fuseyard::script
