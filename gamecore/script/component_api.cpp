#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/script/api.h"
#include "gamecore/script/field_values.h"
#include "gamecore/script/values.h"

/// Getting and adding components, and the members of the built-in ones.
namespace fuseyard::script {
namespace {

/// Whether scripts may get or add a component. The other components are private to the rules, and may change.
bool isScriptable(const ComponentType* type) {
    return type != nullptr && type->presence != Presence::Fixed && !type->hiddenFromScripts;
}

/// Returns null when no built-in component has the name. A script of that name comes first, so that a new component
/// breaks no map.
const ComponentType* builtinComponent(const Context& context, const QString& name) {
    const ComponentType* type = findComponentType(name);
    return isScriptable(type) && !context.program.find(name) ? type : nullptr;
}

const ComponentType& typeOf(lua_State* lua, ScriptHandle handle) {
    const ComponentType* type = findComponentType(handle.componentNumber());
    // The handle may come from a saved game.
    if (!isScriptable(type))
        raise(lua, phrase("this version of Fuseyard does not know the component"));
    return *type;
}

Entity& ownerOf(lua_State* lua, Context& context, ScriptHandle handle) {
    Entity* entity = context.findEntity(handle.id);
    if (!entity)
        raise(lua, phrase("this component no longer exists: check its \"exists\" first"));
    return *entity;
}

void enable(lua_State* lua, Entity& entity, const ComponentType& type, bool enabled) {
    if (entity.has<Player>() && type.presence != Presence::Attachment)
        raise(lua, phrase("this component cannot be added to this entity, or disabled"));
    if (entity.missingFor(type))
        raise(lua, phrase("only an entity that began with this component can have it"));
    entity.components().setEnabled(type, enabled);
}

/// The function that a method's name gives. That name is its upvalue.
int callComponentMethod(lua_State* lua) {
    constexpr std::int64_t work = 50;
    Context& context = Context::of(lua);
    context.program.sandbox().charge(work + countOf(context.world.entities) / 2);
    const ScriptHandle handle = handleAt(lua, 1);
    const ComponentType* type = findComponentType(handle.componentNumber());
    const std::string_view name = lua_tostring(lua, lua_upvalueindex(1));
    if (!type || context.host.memberKind(*type, name) != MemberKind::Method)
        raise(lua, phrase("call this method on its component, with a colon"));
    context.host.useMember(ownerOf(lua, context, handle), *type, name, lua_toboolean(lua, 2) != 0);
    return 0;
}

/// Sets the values of the table that is third on the stack, on the component on top of it. They are set like any
/// others, so they get the same checks.
void setFirstValues(lua_State* lua) {
    for (const ScriptValue& key : sortedKeys(lua, 3)) {
        push(lua, key);
        push(lua, key);
        lua_gettable(lua, 3);
        lua_settable(lua, -3);
    }
}

void attachScript(lua_State* lua, Context& context, EntityId entity, const QString& name) {
    if (!context.program.find(name))
        raise(lua, phrase("there is no component or script \"%1\"", excerpt(name)));
    const int position = context.attach(entity, name);
    if (position < 0)
        raise(lua, phrase("a game can have at most %1 running scripts", limits::behaviours));
}

} // namespace

int getComponent(lua_State* lua) {
    Context& context = Context::of(lua);
    const Entity& entity = context.entityAt(lua, 1);
    const QString name = textAt(lua, 2);
    const ComponentType* type = builtinComponent(context, name);
    if (!type)
        return pushBehaviourOf(lua, context, entity.id, name);
    if (entity.components().find(type->number))
        push(lua, ScriptHandle::ofComponent(type->number, entity.id));
    else
        lua_pushnil(lua);
    return 1;
}

int addComponent(lua_State* lua) {
    constexpr std::int64_t work = 50;
    Context& context = Context::of(lua);
    context.program.sandbox().charge(work);
    Entity& entity = context.entityAt(lua, 1);
    const QString name = textAt(lua, 2);
    const ComponentType* type = builtinComponent(context, name);
    lua_settop(lua, 3);
    getComponent(lua);
    const bool isNew = lua_isnil(lua, -1);
    if (type && !entity.components().isEnabled(type->number))
        enable(lua, entity, *type, true);
    else if (isNew)
        attachScript(lua, context, entity.id, name);
    getComponent(lua);
    if (!lua_isnil(lua, 3))
        setFirstValues(lua);
    if (type && isNew)
        context.host.onComponentAdded(entity, *type);
    return 1;
}

int readComponent(lua_State* lua, Context& context, ScriptHandle handle) {
    const std::string_view name = bytesAt(lua, 2);
    if (name == "exists") {
        lua_pushboolean(lua, int{context.findEntity(handle.id) != nullptr});
        return 1;
    }
    if (name == "entity") {
        pushEntity(lua, handle.id);
        return 1;
    }
    const Entity& entity = ownerOf(lua, context, handle);
    const ComponentType& type = typeOf(lua, handle);
    const MemberKind member = context.host.memberKind(type, name);
    if (name == "enabled") {
        lua_pushboolean(lua, int{entity.components().isEnabled(type.number)});
    } else if (member == MemberKind::Method) {
        lua_pushvalue(lua, 2);
        lua_pushcclosure(lua, callComponentMethod, 1);
    } else if (member != MemberKind::None) {
        lua_pushboolean(lua, int{context.host.readMember(entity, type, name)});
    } else {
        const FieldInfo& field = propertyAt(lua, 2, type);
        pushField(lua, context, entity, field, entity.components().viewOrDefaults(type).get(field));
    }
    return 1;
}

void writeComponent(lua_State* lua, Context& context, ScriptHandle handle) {
    Entity& entity = ownerOf(lua, context, handle);
    const ComponentType& type = typeOf(lua, handle);
    const std::string_view name = bytesAt(lua, 2);
    const MemberKind member = context.host.memberKind(type, name);
    if (name == "enabled") {
        enable(lua, entity, type, lua_toboolean(lua, 3) != 0);
    } else if (member == MemberKind::Flag) {
        context.host.useMember(entity, type, name, lua_toboolean(lua, 3) != 0);
    } else if (member != MemberKind::None) {
        raise(lua, phrase("scripts cannot change \"%1\"", textAt(lua, 2)));
    } else {
        const FieldInfo& field = propertyAt(lua, 2, type);
        const std::int32_t raw = fieldAt(lua, context, 3, field);
        entity.valuesOf(type).set(field, raw);
    }
}

} // namespace fuseyard::script
