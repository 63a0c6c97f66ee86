#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/script/api.h"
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

/// The field that the key, which is second on the stack, names.
const FieldInfo& propertyOf(lua_State* lua, const ComponentType& type) {
    const QString name = textAt(lua, 2).replace(u'_', u'-');
    const FieldInfo* field = findNamed(type.fields, name);
    if (!field || !field->authored || field->holdsTextKey())
        raise(lua, phrase("the component \"%1\" has no property \"%2\"", type.name, excerpt(name)));
    return *field;
}

void pushField(lua_State* lua, const FieldInfo& field, std::int32_t raw) {
    if (field.type == FieldType::Length)
        pushLength(lua, Fixed::fromRaw(raw));
    else if (field.type == FieldType::Integer)
        lua_pushinteger(lua, raw);
    else if (field.type == FieldType::Flag)
        lua_pushboolean(lua, raw);
    else
        pushText(lua, field.format(raw));
}

std::int32_t fieldAt(lua_State* lua, int index, const FieldInfo& field) {
    if (field.type == FieldType::Length)
        return std::clamp(lengthAt(lua, index).raw(), field.least, field.most);
    if (field.type == FieldType::Integer)
        return integerAt(lua, index, field.least, field.most);
    if (field.type == FieldType::Flag)
        return lua_toboolean(lua, index);
    return field.type == FieldType::Colour ? colourAt(lua, index) : choiceAt(lua, index, field.choices);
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
    if (type && !entity.components().isEnabled(type->number))
        enable(lua, entity, *type, true);
    else if (lua_isnil(lua, -1))
        attachScript(lua, context, entity.id, name);
    getComponent(lua);
    if (lua_isnil(lua, 3))
        return 1;
    // The optional table gives initial values. They are set like any others, so they get the same checks.
    for (const ScriptValue& key : sortedKeys(lua, 3)) {
        push(lua, key);
        push(lua, key);
        lua_gettable(lua, 3);
        lua_settable(lua, -3);
    }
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
    const ComponentStorage& components = ownerOf(lua, context, handle).components();
    const ComponentType& type = typeOf(lua, handle);
    if (name == "enabled") {
        lua_pushboolean(lua, int{components.isEnabled(type.number)});
        return 1;
    }
    const FieldInfo& field = propertyOf(lua, type);
    pushField(lua, field, components.viewOrDefaults(type).get(field));
    return 1;
}

void writeComponent(lua_State* lua, Context& context, ScriptHandle handle) {
    Entity& entity = ownerOf(lua, context, handle);
    const ComponentType& type = typeOf(lua, handle);
    if (bytesAt(lua, 2) == "enabled") {
        enable(lua, entity, type, lua_toboolean(lua, 3) != 0);
        return;
    }
    const FieldInfo& field = propertyOf(lua, type);
    const std::int32_t raw = fieldAt(lua, 3, field);
    entity.valuesOf(type).set(field, raw);
}

} // namespace fuseyard::script
