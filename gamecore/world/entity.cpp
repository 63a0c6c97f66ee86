#include "gamecore/world/entity.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {
namespace {

/// Unlike a designer, a prefab may set any field.
Result<> addComponent(Entity& entity, const QString& componentName, const Properties& values) {
    const ComponentType* type = findComponentType(componentName);
    if (!type)
        return failure(phrase("there is no component \"%1\"", componentName));
    if (type->number != Body::info.number)
        entity.components().setEnabled(*type, true);
    for (const auto& [name, text] : values) {
        const FieldInfo* field = findNamed(type->fields, name);
        if (!field)
            return failure(phrase("the component \"%1\" has no field \"%2\"", type->name, name));
        const auto raw = field->parse(text);
        if (!raw)
            return failure(raw.error());
        entity.valuesOf(*type).set(*field, *raw);
    }
    return {};
}

Result<Entity> compilePrefab(const Prefab& prefab) {
    Entity entity;
    entity.body().width = Fixed::units(prefab.width);
    entity.body().height = Fixed::units(prefab.height);
    for (const auto& [name, values] : prefab.components)
        if (const auto added = addComponent(entity, name, values); !added)
            return failure(added.error());
    for (const ComponentStorage::Slot& slot : entity.components().stored())
        if (const ComponentInfo* missing = entity.missingFor(slot.type()))
            return failure(phrase("the component \"%1\" needs the component \"%2\"", slot.type().name, missing->name));
    // The checker reports a wrong value as a problem of the map. Here it leaves the usual value in place.
    for (const auto& [name, text] : prefab.properties)
        entity.set(name, text);
    return entity;
}

} // namespace

StructRef Entity::valuesOf(const ComponentType& type) {
    if (type.number == Body::info.number)
        return m_body;
    return type.ref(m_components.store(type));
}

const ComponentInfo* Entity::missingFor(const ComponentType& type) const {
    for (const ComponentInfo* needed : type.needs)
        if (needed && !m_components.isEnabled(needed->number))
            return needed;
    return nullptr;
}

bool Entity::isComplete() const {
    const auto lacksOne = [this](const ComponentStorage::Slot& slot) {
        return slot.enabled && missingFor(slot.type()) != nullptr;
    };
    return std::ranges::none_of(m_components.stored(), lacksOne);
}

void Entity::copyAttachmentsFrom(const Entity& other) {
    Q_ASSERT(&other != this);
    const ComponentStorage before = m_components;
    for (const ComponentStorage::Slot& slot : before.stored())
        if (slot.type().presence == Presence::Attachment)
            m_components.remove(slot.type());
    for (const ComponentStorage::Slot& slot : other.m_components.stored()) {
        const ComponentType& type = slot.type();
        if (type.presence != Presence::Attachment)
            continue;
        std::memcpy(m_components.store(type), other.m_components.valuesIn(slot), type.size);
        m_components.setEnabled(type, slot.enabled);
    }
}

Result<bool> Entity::set(const QString& property, const QString& text) {
    for (const ComponentStorage::Slot& slot : m_components.stored()) {
        if (!slot.enabled)
            continue;
        Result<bool> found = slot.type().ref(m_components.valuesIn(slot)).setProperty(property, text);
        if (!found || *found)
            return found;
    }
    return false;
}

std::vector<PropertyValue> Entity::properties() const {
    std::vector<PropertyValue> values;
    for (const ComponentStorage::Slot& slot : m_components.stored())
        if (slot.enabled)
            slot.type().view(m_components.valuesIn(slot)).listProperties({}, values);
    return values;
}

Result<Catalogue> compilePrefabs(const std::vector<Prefab>& prefabs) {
    Catalogue catalogue;
    for (const Prefab& prefab : prefabs) {
        Result<Entity> entity = compilePrefab(prefab);
        if (!entity)
            return failure(entity.error().inFile(prefab.name));
        entity->prefab = countOf(catalogue);
        catalogue.push_back({prefab.name, *entity});
    }
    return catalogue;
}

} // namespace fuseyard
