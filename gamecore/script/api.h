#pragma once

#include "gamecore/script/context.h"

/// What scripts can call. docs/scripting.md and resources/lua/fuseyard.d.lua describe it, and its names are a promise.
namespace fuseyard::script {

/// Adds its globals to the table on top of the stack, and gives handles their members.
void addApi(lua_State* lua);

/// Adds to the table on top of the stack a table of functions.
void addTable(lua_State* lua, const char* name, std::initializer_list<luaL_Reg> functions);
void addGameApi(lua_State* lua);
void addStageApi(lua_State* lua);

/// These take a handle and a key, and for a write a value. Their first upvalue is what `pushEntityMembers` pushed.
void pushEntityMembers(lua_State* lua);
int readEntity(lua_State* lua, Context& context, EntityId id);
void writeEntity(lua_State* lua, Context& context);
int readComponent(lua_State* lua, Context& context, ScriptHandle handle);
void writeComponent(lua_State* lua, Context& context, ScriptHandle handle);
int readBehaviour(lua_State* lua, Context& context, int id);
void writeBehaviour(lua_State* lua, Context& context, int id);

/// Methods of entities.
int getComponent(lua_State* lua);
int addComponent(lua_State* lua);

/// Pushes a behaviour of an entity, or of the map, or else nil.
int pushBehaviourOf(lua_State* lua, Context& context, EntityId entity, const QString& script);
/// The name at `index`, which must be that of a function of the behaviour at `place`.
std::string functionNameAt(lua_State* lua, int index, const Context& context, int place);
bool isMemberOfSelf(std::string_view name);

/// Moves an entity, and keeps it that far from any parent.
void moveEntity(Context& context, Entity& entity, Vec middle);

} // namespace fuseyard::script
