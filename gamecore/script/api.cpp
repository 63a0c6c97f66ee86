#include "gamecore/script/api.h"

#include "gamecore/script/values.h"

namespace fuseyard::script {
namespace {

int readMember(lua_State* lua) {
    Context& context = Context::of(lua);
    const ScriptHandle handle = handleAt(lua, 1);
    if (handle.kind == ScriptHandle::ofBehaviour)
        return readBehaviour(lua, context, handle.id);
    if (handle.kind == ScriptHandle::ofEntity)
        return readEntity(lua, context, handle.id);
    return readComponent(lua, context, handle);
}

int writeMember(lua_State* lua) {
    Context& context = Context::of(lua);
    const ScriptHandle handle = handleAt(lua, 1);
    if (handle.kind == ScriptHandle::ofBehaviour)
        writeBehaviour(lua, context, handle.id);
    else if (handle.kind == ScriptHandle::ofEntity)
        writeEntity(lua, context);
    else
        writeComponent(lua, context, handle);
    return 0;
}

} // namespace

void addTable(lua_State* lua, const char* name, std::initializer_list<luaL_Reg> functions) {
    lua_newtable(lua);
    for (const luaL_Reg& function : functions) {
        lua_pushcfunction(lua, function.func);
        lua_setfield(lua, -2, function.name);
    }
    lua_setfield(lua, -2, name);
}

void addApi(lua_State* lua) {
    addGameApi(lua);
    addLevelApi(lua);
    addPresentationApi(lua);
    // Handles are light userdata, and all of those share one metatable.
    constexpr std::array members{luaL_Reg{"__index", readMember}, luaL_Reg{"__newindex", writeMember}, luaL_Reg{}};
    lua_pushlightuserdata(lua, nullptr);
    lua_newtable(lua);
    pushEntityMembers(lua);
    luaL_setfuncs(lua, members.data(), 1);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

} // namespace fuseyard::script
