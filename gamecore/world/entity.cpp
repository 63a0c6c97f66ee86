#include "gamecore/world/entity.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {
namespace {

/// Unlike a designer, a prefab may set any field.
template <class Component>
Result<> assign(Component& component, const Properties& values) {
    const auto fields = Component::fields();
    for (const auto& [name, text] : values) {
        const auto* field = findNamed(fields, name);
        if (!field)
            return failure(phrase("the component \"%1\" has no field \"%2\"", Component::name, name));
        const auto raw = field->parse(text);
        if (!raw)
            return failure(raw.error());
        field->set(component, *raw);
    }
    return {};
}

Result<> addComponent(Entity& entity, const QString& name, const Properties& values) {
    Result<> result = failure(phrase("there is no component \"%1\"", name));
    forEachComponentType([&]<class Component>(int) {
        if (name != QLatin1String(Component::name))
            return;
        entity.add<Component>();
        result = assign(entity.get<Component>(), values);
    });
    return result;
}

} // namespace

Result<bool> Entity::set(const QString& property, const QString& text) {
    Result<bool> result = false;
    forEachComponentType([&]<class Component>(int) {
        if (has<Component>() && result && !*result)
            result = setProperty(get<Component>(), property, text);
    });
    return result;
}

void Entity::takePropsOf(const Entity& other) {
    forEachComponentType([&]<class Component>(int) {
        if ((componentBit<Component> & propBits) != 0)
            get<Component>() = other.get<Component>();
    });
    setMakeup(propBits, other.m_present, other.m_disabled);
}

std::vector<PropertyValue> Entity::properties() const {
    std::vector<PropertyValue> values;
    forEachComponentType([&]<class Component>(int) {
        if (has<Component>())
            listProperties(get<Component>(), {}, values);
    });
    return values;
}

Result<Catalogue> compilePrefabs(const std::vector<Prefab>& prefabs) {
    Catalogue catalogue;
    for (const Prefab& prefab : prefabs) {
        Entity entity;
        entity.prefab = countOf(catalogue);
        entity.body().width = Fixed::units(prefab.width);
        entity.body().height = Fixed::units(prefab.height);
        for (const auto& [name, values] : prefab.components)
            if (const auto added = addComponent(entity, name, values); !added)
                return failure(added.error().inFile(prefab.name));
        // A wrong value is a problem of the map, and leaves the usual one.
        for (const auto& [name, text] : prefab.properties)
            entity.set(name, text);
        catalogue.push_back({prefab.name, entity});
    }
    return catalogue;
}

} // namespace fuseyard
