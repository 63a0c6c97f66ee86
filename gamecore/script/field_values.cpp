#include "gamecore/script/field_values.h"

#include "gamecore/script/values.h"
#include "gamecore/world/links.h"

namespace fuseyard::script {
namespace {

/// Works like `World::findLinked`, but also finds the entities that the rules do not see at the moment.
EntityId targetOfLink(Context& context, TextKey link, int level) {
    context.program.sandbox().charge(countOf(context.world.entities) / 2);
    const Entity* found = nullptr;
    const auto consider = [&](const Entity& entity) {
        if (entity.getOrDefault<LinkTarget>().key == link && (!found || entity.body().level == level))
            found = &entity;
    };
    std::ranges::for_each(context.world.entities, consider);
    std::ranges::for_each(context.requests.spawned, consider);
    return found ? found->id : 0;
}

} // namespace

const FieldInfo& propertyAt(lua_State* lua, int index, const ComponentType& type) {
    const QString name = textAt(lua, index).replace(u'_', u'-');
    const FieldInfo* field = findNamed(type.fields, name);
    if (!field)
        field = findNamed(type.fields, QString(QLatin1String(type.name) + u'.' + name));
    if (!field || !field->authored)
        raise(lua, phrase("the component \"%1\" has no property \"%2\"", type.name, excerpt(name)));
    return *field;
}

void pushField(lua_State* lua, Context& context, const Entity& owner, const FieldInfo& field, std::int32_t raw) {
    if (field.type == FieldType::Length)
        pushLength(lua, Fixed::fromRaw(raw));
    else if (field.type == FieldType::Integer)
        lua_pushinteger(lua, raw);
    else if (field.type == FieldType::Flag)
        lua_pushboolean(lua, raw);
    else if (field.type == FieldType::Link)
        pushEntity(lua, raw != 0 ? targetOfLink(context, raw, owner.body().level) : 0);
    else
        pushText(lua, field.holdsTextKey() ? context.host.textOf(raw) : field.format(raw));
}

std::int32_t fieldAt(lua_State* lua, Context& context, int index, const FieldInfo& field) {
    if (field.type == FieldType::Length)
        return std::clamp(lengthAt(lua, index).raw(), field.least, field.most);
    if (field.type == FieldType::Integer)
        return integerAt(lua, index, field.least, field.most);
    if (field.type == FieldType::Flag)
        return lua_toboolean(lua, index);
    if (field.type == FieldType::Link) {
        Entity* target = lua_isnil(lua, index) ? nullptr : context.entityOrNullAt(lua, index);
        return target ? linkKeyFor(*target) : 0;
    }
    if (field.holdsTextKey())
        raise(lua, phrase("scripts cannot change \"%1\"", field.name));
    return field.type == FieldType::Colour ? colourAt(lua, index) : choiceAt(lua, index, field.choices);
}

} // namespace fuseyard::script
