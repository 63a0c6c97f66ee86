#include "gamecore/script/freezing.h"

#include "gamecore/script/values.h"

#include <set>

namespace fuseyard::script {
namespace {

constexpr lua_Integer entriesPerLocal = 3;

int refuseChange(lua_State* lua) {
    raise(lua, phrase("\"%1\" cannot change once the script has loaded: keep what changes in self",
                      lua_isstring(lua, 2) != 0 ? excerpt(textAt(lua, 2)) : QString("?")));
}

int lengthOfContents(lua_State* lua) {
    pushContents(lua, 1);
    lua_pushinteger(lua, static_cast<lua_Integer>(lua_rawlen(lua, -1)));
    return 1;
}

/// Freezes the one table at the absolute `index`.
void freeze(lua_State* lua, int index) {
    Q_ASSERT(index > 0 && lua_istable(lua, index));
    lua_createtable(lua, 0, 3);
    lua_newtable(lua);
    lua_pushnil(lua);
    while (lua_next(lua, index) != 0) {
        // The stack ends with the metatable, the hidden table, a key and its value.
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, index);
    }
    lua_setfield(lua, -2, "__index");
    constexpr std::array guards{luaL_Reg{"__newindex", refuseChange}, luaL_Reg{"__len", lengthOfContents}, luaL_Reg{}};
    luaL_setfuncs(lua, guards.data(), 0);
    lua_setmetatable(lua, index);
}

/// Walks the graph of tables and functions for `freezeAll`. Its work list is a Lua table, so deep data cannot overflow
/// the C++ stack.
class Freezer {
public:
    explicit Freezer(lua_State* lua)
        : m_lua(lua), m_root(lua_gettop(lua)), m_waiting(m_root + 1), m_locals(m_root + 2), m_current(m_root + 3) {}

    void run() {
        lua_newtable(m_lua);
        lua_newtable(m_lua);
        enqueue(m_root);
        while (m_waitingCount > 0) {
            lua_rawgeti(m_lua, m_waiting, m_waitingCount);
            --m_waitingCount;
            if (lua_istable(m_lua, m_current))
                visitTable();
            else if (lua_iscfunction(m_lua, m_current) != 0)
                visitNativeFunction();
            else
                visitLuaFunction();
            lua_settop(m_lua, m_locals);
        }
        lua_replace(m_lua, m_root);
        lua_settop(m_lua, m_root);
    }

private:
    void enqueue(int index) {
        Sandbox::of(m_lua).charge(1);
        if (!lua_istable(m_lua, index) && !lua_isfunction(m_lua, index))
            return;
        if (!m_seen.insert(lua_topointer(m_lua, index)).second)
            return;
        lua_pushvalue(m_lua, index);
        lua_rawseti(m_lua, m_waiting, ++m_waitingCount);
    }

    void visitTable() {
        // Only frozen tables have a metatable.
        if (lua_getmetatable(m_lua, m_current) != 0)
            return;
        for (lua_pushnil(m_lua); lua_next(m_lua, m_current) != 0; lua_pop(m_lua, 1)) {
            enqueue(-1);
            enqueue(-2);
        }
        freeze(m_lua, m_current);
    }

    /// The iterator of `pairs` is the only native function with three upvalues, and the only one that has state.
    void visitNativeFunction() {
        if (lua_getupvalue(m_lua, m_current, 3))
            raise(m_lua, phrase("what pairs returns cannot be kept"));
    }

    void visitLuaFunction() {
        constexpr lua_Integer mostLocals = 250;
        for (int number = 1; lua_getupvalue(m_lua, m_current, number); ++number) {
            enqueue(-1);
            if (m_seen.insert(lua_upvalueid(m_lua, m_current, number)).second) {
                lua_pushvalue(m_lua, m_current);
                lua_rawseti(m_lua, m_locals, ++m_localEntries);
                lua_pushinteger(m_lua, number);
                lua_rawseti(m_lua, m_locals, ++m_localEntries);
                lua_pushvalue(m_lua, -1);
                lua_rawseti(m_lua, m_locals, ++m_localEntries);
            }
            lua_pop(m_lua, 1);
        }
        if (m_localEntries > entriesPerLocal * mostLocals)
            raise(m_lua, phrase("its functions use more locals of the file than the limit of %1", mostLocals));
    }

    lua_State* m_lua;
    /// These four are indices on the stack.
    int m_root;
    int m_waiting;
    int m_locals;
    int m_current;
    std::set<const void*> m_seen; ///< The addresses of tables, functions and upvalues.
    lua_Integer m_waitingCount = 0;
    lua_Integer m_localEntries = 0;
};

} // namespace

void freezeAll(lua_State* lua) {
    Freezer(lua).run();
}

std::optional<ChangedLocal> resetLocals(lua_State* lua, int listReference) {
    std::optional<ChangedLocal> first;
    const int list = lua_gettop(lua) + 1;
    const int function = list + 1;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, listReference);
    for (lua_Integer entry = 1; lua_rawgeti(lua, list, entry) != LUA_TNIL; entry += entriesPerLocal) {
        lua_rawgeti(lua, list, entry + 1);
        const int number = static_cast<int>(lua_tointeger(lua, -1));
        const char* name = lua_getupvalue(lua, function, number);
        lua_rawgeti(lua, list, entry + 2);
        const bool changed = lua_rawequal(lua, -1, -2) == 0;
        lua_setupvalue(lua, function, number);
        if (changed && !first) {
            lua_Debug about{};
            lua_pushvalue(lua, function);
            lua_getinfo(lua, ">S", &about);
            first = ChangedLocal{QString::fromUtf8(name), about.linedefined};
        }
        lua_settop(lua, list);
    }
    lua_settop(lua, list - 1);
    return first;
}

void pushContents(lua_State* lua, int index) {
    luaL_checktype(lua, index, LUA_TTABLE);
    const int type = luaL_getmetafield(lua, index, "__index");
    if (type == LUA_TTABLE)
        return;
    // The contents of the globals have a function there, which reports unknown names.
    if (type != LUA_TNIL)
        lua_pop(lua, 1);
    lua_pushvalue(lua, index);
}

} // namespace fuseyard::script
