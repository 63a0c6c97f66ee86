#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/script/api.h"
#include "gamecore/script/values.h"

/// The members of `self`.
namespace fuseyard::script {
namespace {

int placeOrRaise(lua_State* lua, const Context& context, int id) {
    const int place = context.placeOf(id);
    if (place < 0)
        raise(lua, phrase("this component is gone: ask whether it exists first"));
    return place;
}

int selfAt(lua_State* lua, const Context& context) {
    const ScriptHandle handle = handleAt(lua, 1);
    return placeOrRaise(lua, context, handle.kind == ScriptHandle::ofBehaviour ? handle.id : 0);
}

template <bool Repeats>
int setTimer(lua_State* lua) {
    constexpr Tick longest = 100'000'000;
    Context& context = Context::of(lua);
    const int place = selfAt(lua, context);
    const Tick ticks = integerAt(lua, 2, 1, longest);
    const std::string name = functionNameAt(lua, 3, context, place);
    auto& timers = context.behaviourAt(place).timers;
    std::erase_if(timers, [&](const Behaviour::Timer& timer) { return timer.name == name; });
    if (countOf(timers) >= limits::valuesOfAScript)
        raise(lua, phrase("a component can have at most %1 timers", limits::valuesOfAScript));
    timers.push_back({name, context.world.tick + ticks, Repeats ? ticks : 0});
    return 0;
}

int cancelTimer(lua_State* lua) {
    Context& context = Context::of(lua);
    const int place = selfAt(lua, context);
    const std::string name = functionNameAt(lua, 2, context, place);
    std::erase_if(context.behaviourAt(place).timers, [&](const Behaviour::Timer& timer) { return timer.name == name; });
    return 0;
}

constexpr std::array timerMethods{std::pair<std::string_view, lua_CFunction>{"after", setTimer<false>},
                                  std::pair<std::string_view, lua_CFunction>{"every", setTimer<true>},
                                  std::pair<std::string_view, lua_CFunction>{"cancel", cancelTimer}};

/// Takes the table on top of the stack as the one that a value is until the end of the tick.
void keepOpen(lua_State* lua, Context& context, int id, std::string_view name) {
    constexpr std::int64_t work = 40;
    context.program.sandbox().charge(work);
    lua_pushvalue(lua, -1);
    const int reference = luaL_ref(lua, LUA_REGISTRYINDEX);
    context.openTables[{id, std::string(name)}] = reference;
}

int pushSlot(lua_State* lua, Context& context, int id, const Behaviour::Slot& slot) {
    if (!std::holds_alternative<PackedTable>(slot.value)) {
        push(lua, slot.value);
    } else if (const auto open = context.openTables.find({id, slot.name}); open != context.openTables.end()) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, open->second);
    } else {
        push(lua, slot.value);
        keepOpen(lua, context, id, slot.name);
    }
    return 1;
}

} // namespace

bool isMemberOfSelf(std::string_view name) {
    return name == "entity" || name == "enabled" || name == "exists" ||
           std::ranges::any_of(timerMethods, [name](const auto& method) { return method.first == name; });
}

std::string functionNameAt(lua_State* lua, int index, const Context& context, int place) {
    if (lua_isfunction(lua, index))
        raise(lua, phrase("give the function's name in quotes, so that a saved game can hold it"));
    const Script* script = context.scriptAt(place);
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
        lua_pushboolean(lua, int{context.placeOf(id) >= 0});
        return 1;
    }
    const int place = placeOrRaise(lua, context, id);
    const Behaviour& behaviour = context.behaviourAt(place);
    const Script* script = context.scriptAt(place);
    if (const Behaviour::Slot* slot = findNamed(behaviour.values, name))
        return pushSlot(lua, context, id, *slot);
    if (name == "entity") {
        pushEntity(lua, behaviour.entity);
    } else if (name == "enabled") {
        lua_pushboolean(lua, int{behaviour.enabled});
    } else if (const Property* property = script ? findNamed(script->schema.properties, name) : nullptr) {
        push(lua, property->usual);
    } else if (const auto* method = std::ranges::find(timerMethods, name, [](const auto& each) { return each.first; });
               method != timerMethods.end()) {
        lua_pushcfunction(lua, method->second);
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
    Behaviour& behaviour = context.behaviourAt(placeOrRaise(lua, context, id));
    if (name == "enabled") {
        behaviour.enabled = lua_toboolean(lua, 3) != 0;
        return;
    }
    if (isMemberOfSelf(name))
        raise(lua, phrase("self.%1 cannot be changed", textAt(lua, 2)));
    const bool isTable = lua_istable(lua, 3);
    const bool isFrozen = isTable && lua_getmetatable(lua, 3) != 0;
    // A property needs its nil kept, which hides the default.
    const Script* script = context.scriptAt(context.placeOf(id));
    const bool erases = lua_isnil(lua, 3) && !(script && findNamed(script->schema.properties, name));
    if (erases)
        context.eraseValue(behaviour, name);
    const bool fits =
        erases || context.setValue(behaviour, name, isTable && !isFrozen ? PackedTable() : valueAt(lua, 3));
    if (const auto open =
            context.openTables.empty() ? context.openTables.end() : context.openTables.find({id, std::string(name)});
        open != context.openTables.end()) {
        luaL_unref(lua, LUA_REGISTRYINDEX, open->second);
        context.openTables.erase(open);
    }
    if (!fits)
        raise(lua, phrase("self can hold %1 values, and all scripts together %2 MiB", limits::valuesOfAScript,
                          limits::scriptStateBytes >> 20));
    if (isTable && !isFrozen)
        keepOpen(lua, context, id, name);
}

} // namespace fuseyard::script
