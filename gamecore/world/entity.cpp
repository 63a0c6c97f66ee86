#include "gamecore/world/entity.h"

#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"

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
    if (prefab.properties.contains(reserved::behaviours))
        entity.setBehaviours(prefab.properties.at(reserved::behaviours));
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

std::vector<const ComponentType*> Entity::possibleBehaviours() const {
    std::vector<const ComponentType*> types = allComponentTypes();
    std::erase_if(types, [this](const ComponentType* type) {
        return !type->behaviourOf || !m_components.isEnabled(type->behaviourOf->number);
    });
    return types;
}

Result<> Entity::setBehaviours(const QString& names) {
    const std::vector<const ComponentType*> possible = possibleBehaviours();
    QStringList known;
    for (const ComponentType* type : possible)
        known << type->name;
    // On other objects the property is the designer's own.
    if (known.isEmpty())
        return {};
    const QStringList wanted = names.toLower().replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts);
    for (const QString& name : wanted)
        if (!known.contains(name) && name != u"none")
            return failure(phrase("\"%1\" must be none, or some of %2, not \"%3\"", reserved::behaviours,
                                  known.join(", "), excerpt(name)));
    for (const ComponentType* type : possible) {
        if (wanted.contains(QLatin1String(type->name)))
            m_components.setEnabled(*type, true);
        else
            m_components.remove(*type);
    }
    return {};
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
