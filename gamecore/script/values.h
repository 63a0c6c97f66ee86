#pragma once

#include "gamecore/script/sandbox.h"
#include "gamecore/world/script_state.h"

#include <span>

/// Values on their way between Lua and a world. What is not of the right kind raises an error.
namespace fuseyard::script {

/// A handle is a light userdata: it costs no memory, and equal ones are equal.
void push(lua_State* lua, ScriptHandle handle);
void push(lua_State* lua, const ScriptValue& value, int depth = 0);
void pushText(lua_State* lua, const QString& text);
/// A whole number where it is one.
void pushLength(lua_State* lua, Fixed length);
/// Nil for 0.
void pushEntity(lua_State* lua, EntityId id);
void pushEntities(lua_State* lua, std::span<const EntityId> ids);

ScriptHandle handleAt(lua_State* lua, int index);
/// A copy, tables and all.
ScriptValue valueAt(lua_State* lua, int index, int depth = 0);
QString textAt(lua_State* lua, int index);
std::string_view bytesAt(lua_State* lua, int index);
/// These keep a number within the bounds.
double numberAt(lua_State* lua, int index, double least, double most);
int integerAt(lua_State* lua, int index, int least, int most);
Fixed lengthAt(lua_State* lua, int index, double most = 500'000);
Vec pointAt(lua_State* lua, int index);
/// Its place among `names`.
int choiceAt(lua_State* lua, int index, std::span<const char* const> names);
int colourAt(lua_State* lua, int index);

/// Makes the table at `index` read-only, by moving what it holds to another behind it.
void freeze(lua_State* lua, int index);
/// Pushes the table that holds the entries of the one at `index`, which is itself unless it is frozen.
void pushContents(lua_State* lua, int index);
/// In the one order that every machine has: flags, whole numbers, other numbers, texts, handles.
std::vector<ScriptValue> sortedKeys(lua_State* lua, int index);

} // namespace fuseyard::script
