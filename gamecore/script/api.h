#pragma once

#include "gamecore/script/context.h"

/// The functions that scripts can call. docs/scripting.md and resources/lua/fuseyard.d.lua describe them. Users' maps
/// rely on their names, so those never change.
namespace fuseyard::script {

/// Adds the API's globals to the table on top of the stack, and gives handles their members.
void addApi(lua_State* lua);

/// Adds a table of functions, under `name`, to the table on top of the stack.
void addTable(lua_State* lua, const char* name, std::initializer_list<luaL_Reg> functions);
/// Each of these adds one part of the API to the table on top of the stack.
void addGameApi(lua_State* lua);
void addLevelApi(lua_State* lua);
void addPresentationApi(lua_State* lua);

/// Pushes a table that maps the name of each member of an entity to its method, or to the index of its attribute.
void pushEntityMembers(lua_State* lua);

/// Each of these adds some methods of entities to the table on top of the stack.
void addEntityMethods(lua_State* lua);
void addInputMethods(lua_State* lua);
void addSoundMethods(lua_State* lua);

/// These implement `__index` and `__newindex` for each kind of handle. The stack holds the handle, the key and, for a
/// write, the value. The first upvalue is the table from `pushEntityMembers`.
int readEntity(lua_State* lua, Context& context, EntityId id);
void writeEntity(lua_State* lua, Context& context);
int readComponent(lua_State* lua, Context& context, ScriptHandle handle);
void writeComponent(lua_State* lua, Context& context, ScriptHandle handle);
int readBehaviour(lua_State* lua, Context& context, int id);
void writeBehaviour(lua_State* lua, Context& context, int id);

/// The methods `entity:get` and `entity:add`.
int getComponent(lua_State* lua);
int addComponent(lua_State* lua);

/// Pushes the behaviour that runs `script` on an entity, or on the map if `entity` is 0. Pushes nil if there is none.
int pushBehaviourOf(lua_State* lua, Context& context, EntityId entity, const QString& script);
/// Returns the text at `index`. Raises an error unless the behaviour at `position` has a function of that name.
std::string functionNameAt(lua_State* lua, int index, const Context& context, int position);
/// Whether every `self` has a member of this name, so that scripts cannot use it for a value.
bool isMemberOfSelf(std::string_view name);

} // namespace fuseyard::script
