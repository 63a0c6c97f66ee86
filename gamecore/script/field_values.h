#pragma once

#include "gamecore/script/context.h"

/// Converts the properties of built-in components between Lua and their raw numbers.
namespace fuseyard::script {

/// Returns the property that the text at `index` names, or raises an error. Scripts write `_` for `-`, and leave out
/// the component's own name where a property has it as a prefix.
const FieldInfo& propertyAt(lua_State* lua, int index, const ComponentType& type);

/// Pushes a link as the entity that it names, or as nil. `owner` is the entity that has the field.
void pushField(lua_State* lua, Context& context, const Entity& owner, const FieldInfo& field, std::int32_t raw);

/// Raises an error for a field that holds a text. A link may add a component to the entity that it names.
std::int32_t fieldAt(lua_State* lua, Context& context, int index, const FieldInfo& field);

} // namespace fuseyard::script
