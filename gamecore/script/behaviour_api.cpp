#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/script/api.h"
#include "gamecore/script/values.h"

/// The members of `self`: its values, its timers and its script's functions.
namespace fuseyard::script {
namespace {

int positionOrRaise(lua_State* lua, const Context& context, int id) {
    const int position = context.positionOf(id);
    if (position < 0)
        raise(lua, phrase("this component no longer exists: check its \"exists\" first"));
    return position;
}

int selfAt(lua_State* lua, const Context& context) {
    const ScriptHandle handle = handleAt(lua, 1);
    return positionOrRaise(lua, context, handle.kind == ScriptHandle::ofBehaviour ? handle.id : 0);
}

template <bool Repeats>
int setTimer(lua_State* lua) {
    constexpr Tick longest = 100'000'000;
    Context& context = Context::of(lua);
    const int position = selfAt(lua, context);
    const Tick ticks = integerAt(lua, 2, 1, longest);
    const std::string name = functionNameAt(lua, 3, context, position);
    auto& timers = context.behaviourAt(position).timers;
    std::erase_if(timers, [&](const Behaviour::Timer& timer) { return timer.name == name; });
    if (countOf(timers) >= limits::valuesOfAScript)
        raise(lua, phrase("a component can have at most %1 timers", limits::valuesOfAScript));
    timers.push_back({.name = name, .at = context.world.tick + ticks, .period = Repeats ? ticks : 0});
    return 0;
}

int cancelTimer(lua_State* lua) {
    Context& context = Context::of(lua);
    const int position = selfAt(lua, context);
    const std::string name = functionNameAt(lua, 2, context, position);
    std::erase_if(context.behaviourAt(position).timers,
                  [&](const Behaviour::Timer& timer) { return timer.name == name; });
    return 0;
}

/// A function that every `self` has.
struct SelfMethod {
    std::string_view name;
    lua_CFunction function;
};

constexpr std::array timerMethods{SelfMethod{"after", setTimer<false>}, SelfMethod{"every", setTimer<true>},
                                  SelfMethod{"cancel", cancelTimer}};

/// Makes the table on top of the stack stand for a value of `self` until the end of the tick, when it is packed again.
void keepOpen(lua_State* lua, Context& context, int id, std::string_view name) {
    constexpr std::int64_t work = 40;
    context.program.sandbox().charge(work);
    lua_pushvalue(lua, -1);
    const int reference = luaL_ref(lua, LUA_REGISTRYINDEX);
    context.openTables[{id, std::string(name)}] = reference;
}

/// Forgets the Lua table that stood for a value of `self`, if there is one.
void dropOpenTable(lua_State* lua, Context& context, int id, std::string_view name) {
    if (context.openTables.empty())
        return;
    const auto open = context.openTables.find({id, std::string(name)});
    if (open == context.openTables.end())
        return;
    luaL_unref(lua, LUA_REGISTRYINDEX, open->second);
    context.openTables.erase(open);
}

/// A table is unpacked only once in a tick, so that every read gives the same one and changes to it are kept.
void pushSlot(lua_State* lua, Context& context, int id, const Behaviour::Slot& slot) {
    if (!std::holds_alternative<PackedTable>(slot.value)) {
        push(lua, slot.value);
        return;
    }
    const auto open = context.openTables.find({id, slot.name});
    if (open != context.openTables.end()) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, open->second);
        return;
    }
    push(lua, slot.value);
    keepOpen(lua, context, id, slot.name);
}

} // namespace

bool isMemberOfSelf(std::string_view name) {
    return name == "entity" || name == "enabled" || name == "exists" || findNamed(timerMethods, name) != nullptr;
}

std::string functionNameAt(lua_State* lua, int index, const Context& context, int position) {
    if (lua_isfunction(lua, index))
        raise(lua, phrase("give the function's name in quotes, so that a saved game can hold it"));
    const Script* script = context.scriptAt(position);
    if (!script || !script->schema.functions.contains(textAt(lua, index)))
        raise(lua, phrase("the script has no function \"%1\"", excerpt(textAt(lua, index))));
    Sandbox::of(lua).charge(script->schema.functions.size());
    return std::string(bytesAt(lua, index));
}

int pushBehaviourOf(lua_State* lua, Context& context, EntityId entity, const QString& script) {
    const auto& all = context.state.behaviours;
    const auto found = std::ranges::find_if(
        all, [&](const Behaviour& each) { return each.entity == entity && each.script == script; });
    context.program.sandbox().charge((found - all.begin()) / 16);
    if (found == all.end())
        lua_pushnil(lua);
    else
        push(lua, ScriptHandle{ScriptHandle::ofBehaviour, found->id});
    return 1;
}

int readBehaviour(lua_State* lua, Context& context, int id) {
    const std::string_view name = bytesAt(lua, 2);
    if (name == "exists") {
        lua_pushboolean(lua, int{context.positionOf(id) >= 0});
        return 1;
    }
    const int position = positionOrRaise(lua, context, id);
    const Behaviour& behaviour = context.behaviourAt(position);
    const Script* script = context.scriptAt(position);
    if (const Behaviour::Slot* slot = findNamed(behaviour.values, name)) {
        pushSlot(lua, context, id, *slot);
    } else if (name == "entity") {
        pushEntity(lua, behaviour.entity);
    } else if (name == "enabled") {
        lua_pushboolean(lua, int{behaviour.enabled});
    } else if (const Property* property = script ? findNamed(script->schema.properties, name) : nullptr) {
        push(lua, property->defaultValue);
    } else if (const SelfMethod* method = findNamed(timerMethods, name)) {
        lua_pushcfunction(lua, method->function);
    } else if (script && !script->schema.fault) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, script->table);
        lua_pushvalue(lua, 2);
        lua_gettable(lua, -2);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

void writeBehaviour(lua_State* lua, Context& context, int id) {
    const std::string_view name = bytesAt(lua, 2);
    Behaviour& behaviour = context.behaviourAt(positionOrRaise(lua, context, id));
    if (name == "enabled") {
        behaviour.enabled = lua_toboolean(lua, 3) != 0;
        return;
    }
    if (isMemberOfSelf(name))
        raise(lua, phrase("self.%1 cannot be changed", textAt(lua, 2)));
    // Only frozen tables have a metatable. They cannot change, so they are packed at once, and others at the end of the
    // tick.
    const bool staysOpen = lua_istable(lua, 3) && lua_getmetatable(lua, 3) == 0;
    // A property that is set to nil must store that nil, or it would go back to its default.
    const Script* script = context.scriptAt(context.positionOf(id));
    const bool erases = lua_isnil(lua, 3) && !(script && findNamed(script->schema.properties, name));
    bool fits = true;
    if (erases)
        context.eraseValue(behaviour, name);
    else
        fits = context.setValue(behaviour, name, staysOpen ? PackedTable() : valueAt(lua, 3));
    dropOpenTable(lua, context, id, name);
    if (!fits)
        raise(lua, phrase("self can hold %1 values, and all scripts together %2 MiB", limits::valuesOfAScript,
                          limits::scriptStateBytes >> 20));
    if (staysOpen)
        keepOpen(lua, context, id, name);
}

} // namespace fuseyard::script
