#include "editor/document/objects.h"

#include "editor/document/links.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/identity.h"
#include "gamecore/map/implied.h"
#include "gamecore/rules/content.h"

#include <QSet>

#include <cmath>

namespace fuseyard {

Cell cellOf(QPointF point) {
    return {static_cast<int>(std::floor(point.x() / unitsPerTile)),
            static_cast<int>(std::floor(point.y() / unitsPerTile))};
}

QPointF toPixels(const Map& map, QPointF units) {
    return {units.x() * map.tilePixels.width / unitsPerTile, units.y() * map.tilePixels.height / unitsPerTile};
}

QRectF boundsOf(const Document& document, const Object& object) {
    const Box box = document.map().boxOf(object, findNamed(document.prefabs(), object.prefab));
    return {box.x.toDouble(), box.y.toDouble(), box.width.toDouble(), box.height.toDouble()};
}

const Object* objectAt(const Document& document, QPointF point) {
    const auto& objects = *document.level().objects;
    const ObjectLayerLookup layers(document.level());
    const Object* found = nullptr;
    for (const Object& object : objects) {
        if (!boundsOf(document, object).contains(point) || !layers.stateOf(object).isEditable())
            continue;
        if (!found || layers.indexOf(object) >= layers.indexOf(*found))
            found = &object;
    }
    return found;
}

Result<QString> layerForNewObjects(const Document& document) {
    const Level& level = document.level();
    const int index = document.objectLayerIndex();
    if (index < 0)
        return QString();
    const ObjectLayer& layer = at(level.objectLayers, index);
    const LayerState state = stateOf(level, layer);
    if (state.locked)
        return failure(phrase("the layer \"%1\" is locked", excerpt(layer.name)));
    if (!state.visible)
        return failure(phrase("the layer \"%1\" is hidden", excerpt(layer.name)));
    return idsOf(level.objectLayers)[index];
}

QStringList objectsOn(const Document& document, const QRegion& cells) {
    QStringList ids;
    for (const Object& object : *document.level().objects) {
        const Cell cell = cellOf(boundsOf(document, object).center());
        if (cells.contains(QPoint(cell.x, cell.y)))
            ids << object.id;
    }
    return ids;
}

Object movedObject(const Map& map, Object object, QPointF shift) {
    const QPointF pixels = toPixels(map, shift);
    object.x = std::clamp(object.x + pixels.x(), -limits::coordinate, limits::coordinate);
    object.y = std::clamp(object.y + pixels.y(), -limits::coordinate, limits::coordinate);
    return object;
}

Entity entityOf(const Document& document, const Object& object) {
    const Archetype* archetype = findNamed(document.catalogue(), object.prefab);
    Entity entity = archetype ? archetype->entity : Entity();
    if (const Prefab* prefab = findNamed(document.prefabs(), object.prefab))
        applyScriptComponents(entity, document.map(), object, *prefab);
    for (const auto& [key, value] : document.map().settings)
        if (key.startsWith(object.prefab + u'.'))
            entity.set(key.section(u'.', 1), value);
    if (object.properties.contains(reserved::behaviours))
        entity.setBehaviours(object.properties.at(reserved::behaviours));
    for (const auto& [name, value] : effectivePropertiesOf(object))
        entity.set(name, value);
    return entity;
}

void setObjectProperty(const Document& document, Object& object, const QString& name, const QString& value) {
    object.properties.erase(name);
    object.figure.implied.erase(name);
    const Entity unchanged = entityOf(document, object);
    Entity changed = unchanged;
    const bool isValid = changed.set(name, value).has_value();
    if (isValid && changed != unchanged)
        object.properties[name] = value;
}

QString fieldText(const Document& document, const Object& object, const QString& name) {
    if (const Properties own = effectivePropertiesOf(object); own.contains(name))
        return own.at(name).trimmed();
    const Properties& settings = document.map().settings;
    if (const auto setting = settings.find(object.prefab + u'.' + name); setting != settings.end())
        return setting->second.trimmed();
    const Prefab* prefab = findNamed(document.prefabs(), object.prefab);
    return prefab ? propertyOf(prefab->properties, name).trimmed() : QString();
}

QStringList fieldsOfType(const Document& document, const Object& object, FieldType type) {
    QStringList names;
    for (const PropertyValue& property : entityOf(document, object).properties())
        if (property.info->type == type)
            names << property.name;
    return names;
}

QSet<QString> fieldNamesOfType(FieldType type) {
    QSet<QString> names;
    for (const ComponentType* component : allComponentTypes())
        for (const FieldInfo& field : component->fields)
            if (field.type == type)
                names.insert(field.name);
    return names;
}

void setBehaviour(const Document& document, Object& object, const ComponentType& behaviour, bool enabled) {
    const auto namesOn = [](const Entity& entity) {
        QStringList names;
        for (const ComponentType* type : entity.possibleBehaviours())
            if (entity.components().isEnabled(type->number))
                names << type->name;
        return names;
    };
    Entity entity = entityOf(document, object);
    entity.components().setEnabled(behaviour, enabled);
    const QStringList wanted = namesOn(entity);
    object.properties.erase(reserved::behaviours);
    if (wanted != namesOn(entityOf(document, object)))
        object.properties[reserved::behaviours] = wanted.isEmpty() ? QString("none") : wanted.join(", ");
    if (enabled)
        return;
    for (const FieldInfo& field : behaviour.fields)
        if (field.authored)
            object.properties.erase(field.name);
}

bool keepsProportions(const Prefab& prefab) {
    return prefab.fit == ArtFit::Scaled;
}

Object& editObject(Level& level, const QString& id) {
    std::vector<Object>& objects = level.objects.edit();
    return at(objects, static_cast<int>(std::ranges::find(objects, id, &Object::id) - objects.begin()));
}

void removeObjects(Document& document, const QStringList& ids, LinksToRemoved links) {
    const QSet<QString> removedIds(ids.begin(), ids.end());
    const auto isRemoved = [&](const ObjectRef& object) {
        return object.level == document.levelIndex() && removedIds.contains(object.id);
    };
    const auto losesTarget = [&](const ObjectLink& link) { return isRemoved(link.target) && !isRemoved(link.source); };
    int cleared = 0;
    document.change([&](Map& map) {
        if (removedIds.isEmpty())
            return;
        if (links == LinksToRemoved::Clear)
            cleared = clearLinks(document, map, losesTarget);
        std::erase_if(at(map.levels, document.levelIndex()).objects.edit(),
                      [&](const Object& object) { return removedIds.contains(object.id); });
    });
    if (cleared > 0)
        emit document.noticeRequested({phrase("The links to what you deleted were cleared. Undo brings them back.")});
}

} // namespace fuseyard
