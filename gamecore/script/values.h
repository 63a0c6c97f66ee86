#pragma once

#include "gamecore/base/limits.h"
#include "gamecore/script/sandbox.h"
#include "gamecore/world/script_state.h"

#include <span>

/// Converts values between Lua and a world. Each function named `...At` reads the value at an index of the stack, and
/// raises a Lua error if it is of the wrong type.
namespace fuseyard::script {

/// A handle becomes a light userdata, with its id above its kind. That allocates nothing, and equal handles compare
/// equal.
void push(lua_State* lua, ScriptHandle handle);
/// Unpacks a table into a new Lua table. `depth` is how many tables enclose the value.
void push(lua_State* lua, const ScriptValue& value, int depth = 0);
void pushText(lua_State* lua, const QString& text);
/// Pushes an integer if the length is a whole number, and a float otherwise.
void pushLength(lua_State* lua, Fixed length);
/// Pushes nil for the id 0.
void pushEntity(lua_State* lua, EntityId id);
void pushEntities(lua_State* lua, std::span<const EntityId> ids);

ScriptHandle handleAt(lua_State* lua, int index);
/// Returns a deep copy. A table is packed as its keys and values in turn, in the order of `sortedKeys`, so equal tables
/// give equal bytes. Functions, and tables that are too deep or too large, are refused.
ScriptValue valueAt(lua_State* lua, int index, int depth = 0);
/// Cuts the text to `longest` characters.
QString textAt(lua_State* lua, int index, int longest = limits::shownText);
/// The view is valid while the value stays on the stack.
std::string_view bytesAt(lua_State* lua, int index);
/// These three clamp the number to the bounds.
double numberAt(lua_State* lua, int index, double least, double most);
int integerAt(lua_State* lua, int index, int least, int most);
Fixed lengthAt(lua_State* lua, int index, double most = 500'000);
/// Reads x at `index` and y after it.
Vec pointAt(lua_State* lua, int index);
/// Returns the position of the text among `names`.
int choiceAt(lua_State* lua, int index, std::span<const char* const> names);
int colourAt(lua_State* lua, int index);

/// The keys of a table, in an order that is the same on every machine: booleans, integers, floats, texts, then handles.
std::vector<ScriptValue> sortedKeys(lua_State* lua, int index);

} // namespace fuseyard::script
