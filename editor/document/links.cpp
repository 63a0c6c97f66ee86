#include "editor/document/links.h"

#include "editor/document/objects.h"
#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_prefabs.h"

#include <QRandomGenerator>

namespace fuseyard {
namespace {

QHash<QString, QList<int>> levelsByObjectId(const Map& map) {
    QHash<QString, QList<int>> levels;
    for (int level = 0; level < countOf(map.levels); ++level)
        for (const Object& object : *at(map.levels, level).objects)
            levels[object.id] << level;
    return levels;
}

} // namespace

bool isComponentLink(const QString& key) {
    static const QSet<QString> names = fieldNamesOfType(FieldType::Link);
    return names.contains(key);
}

bool mayBeLink(const QString& key) {
    return key.contains(u'.') || isComponentLink(key);
}

QStringList linkKeysOf(const Document& document, const Object& object) {
    QStringList keys = fieldsOfType(document, object, FieldType::Link);
    for (const QString& name : scriptsIn(propertiesOf(object, findNamed(document.prefabs(), object.prefab))))
        if (const script::Schema* schema = document.schemaOf(name))
            for (const script::Property& property : schema->properties)
                if (property.type == script::Property::Link)
                    keys << schema->keyOf(property);
    keys.removeDuplicates();
    return keys;
}

const Object* findObject(const Map& map, const ObjectRef& object) {
    return hasIndex(map.levels, object.level) ? at(map.levels, object.level).findObject(object.id) : nullptr;
}

std::optional<ObjectRef> findLinkTarget(const Map& map, int level, const QString& key, const QString& id) {
    if (id.isEmpty())
        return std::nullopt;
    if (findObject(map, {level, id}))
        return ObjectRef{level, id};
    for (int other = 0; other < countOf(map.levels) && isComponentLink(key); ++other)
        if (findObject(map, {other, id}))
            return ObjectRef{other, id};
    return std::nullopt;
}

std::vector<ObjectLink> allLinks(const Map& map) {
    std::vector<ObjectLink> links;
    // Most maps have no links, so this is filled only when it is needed.
    QHash<QString, QList<int>> levelsById;
    for (int level = 0; level < countOf(map.levels); ++level) {
        for (const Object& object : *at(map.levels, level).objects) {
            for (const auto& [key, id] : object.properties) {
                if (id.isEmpty() || !mayBeLink(key))
                    continue;
                if (levelsById.isEmpty())
                    levelsById = levelsByObjectId(map);
                const QList<int> levels = levelsById.value(id);
                if (levels.contains(level))
                    links.push_back({{level, object.id}, key, {level, id}});
                else if (!levels.isEmpty() && isComponentLink(key))
                    links.push_back({{level, object.id}, key, {levels.front(), id}});
            }
        }
    }
    return links;
}

std::vector<std::pair<int, int>> linksOf(const Level& level) {
    std::vector<std::pair<int, int>> links;
    const std::vector<Object>& objects = *level.objects;
    QHash<QString, int> indexById;
    for (int from = 0; from < countOf(objects); ++from) {
        for (const auto& [key, value] : at(objects, from).properties) {
            if (value.isEmpty() || !mayBeLink(key))
                continue;
            if (indexById.isEmpty())
                for (int index = 0; index < countOf(objects); ++index)
                    indexById[at(objects, index).id] = index;
            if (indexById.contains(value))
                links.emplace_back(from, indexById[value]);
        }
    }
    return links;
}

QString describeObject(const Document& document, const ObjectRef& object) {
    const Object* found = findObject(document.map(), object);
    Q_ASSERT(found);
    const Prefab* prefab = findNamed(document.prefabs(), found->prefab);
    QString name = excerpt(propertyOf(found->properties, reserved::name));
    if (name.isEmpty())
        name = prefab ? prefab->label : phrase("Object");
    const Cell cell = cellOf(boundsOf(document, *found).center());
    if (object.level == document.levelIndex())
        return phrase("%1 at %2, %3", name, cell.x, cell.y);
    return phrase("%1 in %2 at %3, %4", name, excerpt(at(document.map().levels, object.level).name), cell.x, cell.y);
}

void setLinkProperty(const Document& document, Object& object, const QString& key, const QString& id) {
    object.properties.erase(key);
    object.figure.implied.erase(key);
    if (id != fieldText(document, object, key))
        object.properties[key] = id;
}

void relink(Properties& properties, const QHash<QString, QString>& ids) {
    for (auto& [key, value] : properties)
        if (mayBeLink(key))
            value = ids.value(value, value);
}

int clearLinks(const Document& document, Map& map, const std::function<bool(const ObjectLink&)>& isCleared) {
    int count = 0;
    for (const ObjectLink& link : allLinks(map)) {
        // Another property may hold an object's id by chance.
        if (!isCleared(link) || !linkKeysOf(document, *findObject(map, link.source)).contains(link.key))
            continue;
        setLinkProperty(document, editObject(at(map.levels, link.source.level), link.source.id), link.key, {});
        ++count;
    }
    return count;
}

QStringList addObjectsKeepingLinks(Level& level, const std::vector<Object>& objects,
                                   const std::function<void()>& onAdded, const QSet<QString>& keptIds) {
    if (objects.empty())
        return {};
    QStringList added;
    QHash<QString, QString> ids;
    for (const Object& object : objects) {
        if (keptIds.contains(object.id) && !level.findObject(object.id))
            level.objects.edit().push_back(object);
        else
            level.addObject(object, QRandomGenerator::global()->generate());
        added << level.objects->back().id;
        if (!object.id.isEmpty())
            ids[object.id] = added.back();
        onAdded();
    }
    const QSet<QString> addedIds(added.begin(), added.end());
    for (Object& object : level.objects.edit())
        if (addedIds.contains(object.id))
            relink(object.properties, ids);
    return added;
}

} // namespace fuseyard
