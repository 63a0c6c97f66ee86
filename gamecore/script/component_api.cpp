#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/script/api.h"
#include "gamecore/script/values.h"

/// Getting and adding components, and the members of the built-in ones.
namespace fuseyard::script {
namespace {

/// The others are the games' own business, and may change.
constexpr std::uint64_t scriptableBits = optionalBits & ~(componentBit<Appearance> | componentBit<Child>);

/// -1 when no built-in component has the name. A script of that name comes first, so that a new one breaks no map.
int numberOfComponent(const Context& context, const QString& name) {
    int found = -1;
    forEachComponentType([&]<class Component>(int number) {
        if ((componentBit<Component> & scriptableBits) != 0 && name == QLatin1String(Component::name) &&
            !context.program.find(name))
            found = number;
    });
    return found;
}

std::uint64_t bitOf(ScriptHandle handle) {
    return handle.kind <= 64 ? std::uint64_t{1} << (handle.kind - 1) : 0;
}

/// Visits the component of the handle with its field that the key names.
template <class Visit>
void withField(lua_State* lua, Entity& entity, ScriptHandle handle, Visit visit) {
    const QString name = textAt(lua, 2).replace(u'_', u'-');
    forEachComponentType([&]<class Component>(int number) {
        if (number != handle.kind - 1)
            return;
        const auto fields = Component::fields();
        const auto* field = findNamed(fields, name);
        if (!field || !field->authored)
            raise(lua, phrase("the component \"%1\" has no property \"%2\"", Component::name, excerpt(name)));
        visit(entity.get<Component>(), *field);
    });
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
        raise(lua, phrase("this component is gone: ask whether it exists first"));
    return *entity;
}

void enable(lua_State* lua, Entity& entity, std::uint64_t bit, bool enabled) {
    const std::uint64_t allowed = entity.has<Player>() ? propBits : optionalBits;
    if ((bit & allowed & ~componentBit<Child>) == 0)
        raise(lua, phrase("this component cannot be added to this entity, or disabled"));
    const bool needsHome = bit == componentBit<platformer::Mover> || bit == componentBit<platformer::Enemy>;
    if (needsHome && !entity.has<platformer::Home>())
        raise(lua, phrase("only an entity that began with this component can have it"));
    entity.setEnabled(bit, enabled);
}

} // namespace

int getComponent(lua_State* lua) {
    Context& context = Context::of(lua);
    const Entity& entity = context.entityAt(lua, 1);
    const QString name = textAt(lua, 2);
    const ScriptHandle handle{numberOfComponent(context, name) + 1, entity.id};
    if (handle.kind == 0)
        return pushBehaviourOf(lua, context, entity.id, name);
    if (((entity.componentBits() | entity.disabledBits()) & bitOf(handle)) == 0)
        lua_pushnil(lua);
    else
        push(lua, handle);
    return 1;
}

int addComponent(lua_State* lua) {
    constexpr std::int64_t work = 50;
    Context& context = Context::of(lua);
    context.program.sandbox().charge(work);
    Entity& entity = context.entityAt(lua, 1);
    const QString name = textAt(lua, 2);
    const ScriptHandle handle{numberOfComponent(context, name) + 1, entity.id};
    lua_settop(lua, 3);
    getComponent(lua);
    if (handle.kind != 0 && (entity.componentBits() & bitOf(handle)) == 0)
        enable(lua, entity, bitOf(handle), true);
    else if (lua_isnil(lua, -1) && !context.program.find(name))
        raise(lua, phrase("there is no component or script \"%1\"", excerpt(name)));
    else if (lua_isnil(lua, -1) && context.attach(entity.id, name) < 0)
        raise(lua, phrase("a game can have at most %1 scripts at work", limits::behaviours));
    getComponent(lua);
    for (const ScriptValue& key : lua_isnil(lua, 3) ? std::vector<ScriptValue>() : sortedKeys(lua, 3)) {
        push(lua, key);
        push(lua, key);
        lua_gettable(lua, 3);
        lua_settable(lua, -3);
    }
    return 1;
}

int readComponent(lua_State* lua, Context& context, ScriptHandle handle) {
    const std::string_view name = bytesAt(lua, 2);
    if (name == "exists")
        lua_pushboolean(lua, int{context.findEntity(handle.id) != nullptr});
    else if (name == "entity")
        pushEntity(lua, handle.id);
    else if (name == "enabled")
        lua_pushboolean(lua, int{(ownerOf(lua, context, handle).componentBits() & bitOf(handle)) != 0});
    else
        withField(lua, ownerOf(lua, context, handle), handle,
                  [lua](const auto& component, const auto& field) { pushField(lua, field, field.get(component)); });
    return 1;
}

void writeComponent(lua_State* lua, Context& context, ScriptHandle handle) {
    Entity& entity = ownerOf(lua, context, handle);
    if (bytesAt(lua, 2) == "enabled")
        return enable(lua, entity, bitOf(handle), lua_toboolean(lua, 3) != 0);
    withField(lua, entity, handle,
              [lua](auto& component, const auto& field) { field.set(component, fieldAt(lua, 3, field)); });
}

} // namespace fuseyard::script
