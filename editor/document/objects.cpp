#include "editor/document/objects.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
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
    const auto found = std::find_if(objects.rbegin(), objects.rend(),
                                    [&](const Object& object) { return boundsOf(document, object).contains(point); });
    return found != objects.rend() ? &*found : nullptr;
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
    for (const auto& [name, value] : object.properties)
        entity.set(name, value);
    return entity;
}

void setObjectProperty(const Document& document, Object& object, const QString& name, const QString& value) {
    object.properties.erase(name);
    const Entity unchanged = entityOf(document, object);
    Entity changed = unchanged;
    const bool isValid = changed.set(name, value).has_value();
    if (isValid && changed != unchanged)
        object.properties[name] = value;
}

void removeObjects(Document& document, const QStringList& ids) {
    const QSet<QString> removedIds(ids.begin(), ids.end());
    document.changeLevel([&](Level& level) {
        if (!removedIds.isEmpty())
            std::erase_if(level.objects.edit(), [&](const Object& object) { return removedIds.contains(object.id); });
    });
}

} // namespace fuseyard
