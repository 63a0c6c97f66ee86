#include "gamecore/script/library.h"

#include "gamecore/script/values.h"

#include <cmath>
#include <numeric>

namespace fuseyard::script {
namespace {

constexpr lua_Integer mostResults = 200;

/// Charges `work`, and calls the function of Lua's own library that the running one wraps. That is its first upvalue.
int callOriginal(lua_State* lua, std::int64_t work) {
    Sandbox::of(lua).charge(work);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

int chargeByText(lua_State* lua) {
    return callOriginal(lua, 2 + (lua_type(lua, 1) == LUA_TSTRING ? std::ssize(bytesAt(lua, 1)) / 2 : 0));
}

int chargeByList(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    return callOriginal(lua, std::min<lua_Integer>(luaL_len(lua, 1), budget::workPerTick) * 2);
}

int insert(lua_State* lua) {
    return lua_gettop(lua) == 2 ? callOriginal(lua, 2) : chargeByList(lua);
}

int removeEntry(lua_State* lua) {
    return lua_gettop(lua) == 1 ? callOriginal(lua, 2) : chargeByList(lua);
}

int concat(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const double span = luaL_optnumber(lua, 4, static_cast<double>(luaL_len(lua, 1))) - luaL_optnumber(lua, 3, 1);
    return callOriginal(lua, static_cast<std::int64_t>(std::fmin(std::fabs(span), 1e6)) * 10);
}

int unpack(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (luaL_optnumber(lua, 3, static_cast<double>(luaL_len(lua, 1))) - luaL_optnumber(lua, 2, 1) >= mostResults)
        raise(lua, phrase("at most %1 values can be unpacked", mostResults));
    return callOriginal(lua, 20);
}

int byteAt(lua_State* lua) {
    lua_settop(lua, 2);
    return callOriginal(lua, 2);
}

int repeat(lua_State* lua) {
    return callOriginal(lua, luaL_checkinteger(lua, 2));
}

/// Always searches for plain text, because matching a pattern can take longer than any budget allows.
int find(lua_State* lua) {
    const std::int64_t work = 2 + std::ssize(bytesAt(lua, 1)) * (8 + std::ssize(bytesAt(lua, 2))) / 64;
    lua_settop(lua, 3);
    lua_pushboolean(lua, 1);
    return callOriginal(lua, work);
}

/// Refuses %p, which shows an address, and %c, which can make a zero byte.
int format(lua_State* lua) {
    const std::string_view pattern = bytesAt(lua, 1);
    for (std::size_t at = pattern.find('%'); at < pattern.size(); at = pattern.find('%', at + 1)) {
        at = std::min(pattern.find_first_not_of("-+ #.0123456789", at + 1), pattern.size() - 1);
        if (pattern[at] == 'p' || pattern[at] == 'c')
            raise(lua, phrase("string.format has no %p and no %c here"));
    }
    for (int index = 2; index <= lua_gettop(lua); ++index) {
        if (lua_isstring(lua, index) != 0)
            continue;
        pushAsText(lua, index);
        lua_replace(lua, index);
    }
    return callOriginal(lua, std::int64_t{100} * lua_gettop(lua) + std::ssize(pattern));
}

/// Calls a function such as `sin` and rounds its result, because C libraries disagree about the last bits.
int rounded(lua_State* lua) {
    constexpr double steps = 1 << 30;
    callOriginal(lua, 10);
    lua_pushnumber(lua, std::round(lua_tonumber(lua, -1) * steps) / steps);
    return 1;
}

int toText(lua_State* lua) {
    Sandbox::of(lua).charge(20);
    pushAsText(lua, 1);
    return 1;
}

/// The iterator that `pairs` returns. Its upvalues are the table, the sorted keys, and how many of those are done. It
/// skips the keys that were removed during the loop.
int nextInOrder(lua_State* lua) {
    for (lua_Integer position = lua_tointeger(lua, lua_upvalueindex(3)) + 1;
         lua_rawgeti(lua, lua_upvalueindex(2), position) != LUA_TNIL; ++position) {
        Sandbox::of(lua).charge(2);
        lua_pushinteger(lua, position);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_gettable(lua, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
        lua_pop(lua, 2);
    }
    return 1;
}

/// Lua's own order of keys depends on addresses and on a random seed, so this visits them in sorted order.
int pairsInOrder(lua_State* lua) {
    const std::vector<ScriptValue> keys = sortedKeys(lua, 1);
    lua_settop(lua, 1);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (lua_Integer position = 0; const ScriptValue& key : keys) {
        push(lua, key);
        lua_rawseti(lua, -2, ++position);
    }
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, nextInOrder, 3);
    return 1;
}

/// A bottom-up merge sort. It keeps ties in order and, unlike `std::sort`, stays in bounds whatever the comparison
/// answers.
int sortStably(lua_State* lua) {
    constexpr int copy = 3;
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer count = luaL_len(lua, 1);
    Sandbox::of(lua).charge(count);
    lua_settop(lua, 2);
    lua_createtable(lua, static_cast<int>(count), 0);
    for (lua_Integer position = 1; position <= count; ++position) {
        lua_geti(lua, 1, position);
        lua_rawseti(lua, copy, position);
    }
    const auto precedes = [lua](lua_Integer first, lua_Integer second) {
        Sandbox::of(lua).charge(4);
        lua_settop(lua, copy);
        lua_pushvalue(lua, 2);
        lua_rawgeti(lua, copy, first);
        lua_rawgeti(lua, copy, second);
        if (lua_isnil(lua, 2))
            return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
        lua_call(lua, 2, 1);
        return lua_toboolean(lua, -1) != 0;
    };
    std::vector<lua_Integer> order(static_cast<std::size_t>(count));
    std::vector<lua_Integer> merged(order.size());
    std::iota(order.begin(), order.end(), 1);
    for (lua_Integer run = 1; run < count; run *= 2) {
        const auto from = [&](lua_Integer index) { return order.begin() + std::min(index, count); };
        for (lua_Integer first = 0; first < count; first += 2 * run)
            std::merge(from(first), from(first + run), from(first + run), from(first + 2 * run), merged.begin() + first,
                       precedes);
        order.swap(merged);
    }
    for (lua_Integer position = 0; const lua_Integer from : order) {
        lua_rawgeti(lua, copy, from);
        lua_seti(lua, 1, ++position);
    }
    return 0;
}

/// Pushes a table with a part of one of Lua's libraries: the `unchanged` entries, and a wrapper for each `guarded` one.
void pushSelection(lua_State* lua, lua_CFunction open, std::initializer_list<const char*> unchanged,
                   std::initializer_list<luaL_Reg> guarded) {
    lua_newtable(lua);
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    for (const char* name : unchanged) {
        lua_getfield(lua, -1, name);
        lua_setfield(lua, -3, name);
    }
    for (const luaL_Reg& guard : guarded) {
        lua_getfield(lua, -1, guard.name);
        lua_pushcclosure(lua, guard.func, 1);
        lua_setfield(lua, -3, guard.name);
    }
    lua_pop(lua, 1);
}

} // namespace

void pushAsText(lua_State* lua, int index) {
    luaL_checkany(lua, index);
    if (lua_islightuserdata(lua, index)) {
        const ScriptHandle handle = handleAt(lua, index);
        lua_pushfstring(lua, handle.kind == ScriptHandle::ofEntity ? "entity %d" : "component %d", handle.id);
    } else if (lua_istable(lua, index) || lua_isfunction(lua, index)) {
        lua_pushstring(lua, luaL_typename(lua, index));
    } else if (lua_type(lua, index) == LUA_TNUMBER && std::isnan(lua_tonumber(lua, index))) {
        // Its sign depends on the processor.
        lua_pushliteral(lua, "nan");
    } else {
        luaL_tolstring(lua, index, nullptr);
    }
}

void pushLibrary(lua_State* lua) {
    pushSelection(lua, luaopen_base, {"assert", "error", "ipairs", "select", "type"},
                  {{"pairs", pairsInOrder}, {"tonumber", chargeByText}, {"tostring", toText}});
    pushSelection(
        lua, luaopen_table, {},
        {{"concat", concat}, {"insert", insert}, {"remove", removeEntry}, {"sort", sortStably}, {"unpack", unpack}});
    lua_setfield(lua, -2, "table");
    pushSelection(lua, luaopen_math,
                  {"abs", "ceil", "deg", "floor", "fmod", "huge", "max", "maxinteger", "min", "mininteger", "pi", "rad",
                   "sqrt", "tointeger", "type"},
                  {{"acos", rounded},
                   {"asin", rounded},
                   {"atan", rounded},
                   {"cos", rounded},
                   {"exp", rounded},
                   {"log", rounded},
                   {"sin", rounded},
                   {"tan", rounded}});
    lua_setfield(lua, -2, "math");
    pushSelection(lua, luaopen_string, {"len"},
                  {{"byte", byteAt},
                   {"find", find},
                   {"format", format},
                   {"lower", chargeByText},
                   {"rep", repeat},
                   {"reverse", chargeByText},
                   {"sub", chargeByText},
                   {"upper", chargeByText}});
    // Through its metatable, every text leads to the whole of Lua's own string library. So that metatable is replaced.
    lua_pushliteral(lua, "");
    lua_newtable(lua);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
    lua_setfield(lua, -2, "string");
}

} // namespace fuseyard::script
