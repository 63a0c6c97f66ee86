#include "editor/document/prefabs.h"

#include "editor/document/links.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_prefabs.h"

#include <QHash>
#include <QRegularExpression>

namespace fuseyard {
namespace {

/// A name and a link belong to one instance, so they never go into a prefab.
bool belongsToInstance(const Map& map, int level, const Properties::value_type& property) {
    const auto& [key, value] = property;
    const bool isClearedLink = value.isEmpty() && isComponentLink(key);
    return key == reserved::name || isClearedLink || (mayBeLink(key) && findLinkTarget(map, level, key, value));
}

void editSelectedInstances(Document& document, const QString& label,
                           const std::function<void(Map&, int level, Object&)>& change) {
    const QStringList ids = document.selection().objects;
    document.edit(label, [&](Map& map) {
        const int level = document.levelIndex();
        for (Object& object : at(map.levels, level).objects.edit())
            if (ids.contains(object.id) && ownPrefabOf(map, object))
                change(map, level, object);
    });
}

void dropOverrides(const Map& map, int level, Object& object) {
    std::erase_if(object.properties, [&](const auto& property) { return !belongsToInstance(map, level, property); });
    object.width = 0;
    object.height = 0;
}

} // namespace

QString prefabOfPart(const QString& part) {
    return part.section(u'/', 0, 0);
}

const Object* ownPrefabOf(const Map& map, const Object& object) {
    const auto found = std::ranges::find(map.prefabs, object.prefab, &Object::id);
    return found == map.prefabs.end() ? nullptr : &*found;
}

std::vector<Object> withOtherParts(const Map& map, const Object& first) {
    const Object* firstPart = ownPrefabOf(map, first);
    if (!firstPart)
        return {first};
    const auto isPart = [&](const QString& name) {
        return prefabOfPart(name) == prefabOfPart(first.prefab) &&
               std::ranges::count(map.prefabs, name, &Object::id) > 0;
    };
    std::vector<Object> parts;
    for (const Object& model : map.prefabs) {
        if (!isPart(model.id))
            continue;
        Object part{.id = model.id,
                    .prefab = model.id,
                    .x = first.x + model.x - firstPart->x,
                    .y = first.y + model.y - firstPart->y};
        for (const auto& [key, value] : model.properties)
            if (mayBeLink(key) && isPart(value))
                part.properties[key] = value;
        parts.insert(&model == firstPart ? parts.begin() : parts.end(), part);
    }
    return parts;
}

QStringList overridesOf(const Map& map, int level, const Object& object) {
    QStringList names;
    for (const auto& property : object.properties)
        if (!belongsToInstance(map, level, property))
            names << property.first;
    if (object.width > 0 || object.height > 0)
        names << phrase("size");
    return names;
}

Result<> saveAsPrefab(Document& document, const QString& name) {
    static const QRegularExpression validName(R"(\A[\p{L}\p{N}_ -]{1,40}\z)");
    // This maps the id of each object to the name of its part.
    QHash<QString, QString> parts;
    for (const Object& object : *document.level().objects) {
        if (!document.selection().objects.contains(object.id) || !findNamed(document.prefabs(), object.prefab))
            continue;
        const QString part = parts.isEmpty() ? name : name + u'/' + QString::number(parts.size() + 1);
        parts[object.id] = part;
    }
    if (parts.isEmpty())
        return failure(phrase("no object is selected"),
                       phrase("Press V and drag over some objects. To reuse tiles, save a stamp instead"));
    if (!name.contains(validName))
        return failure(phrase("a prefab's name has up to 40 letters, digits, spaces and dashes"));
    if (findNamed(document.prefabs(), name) || std::ranges::any_of(document.map().prefabs, [&](const Object& model) {
            return prefabOfPart(model.id) == name;
        }))
        return failure(phrase("there is a prefab \"%1\" already", name));
    if (countOf(document.map().prefabs) + parts.size() > limits::ownPrefabs)
        return failure(phrase("a map's prefabs can have at most %1 parts", limits::ownPrefabs));
    document.edit(phrase("Save as a prefab"), [&](Map& map) {
        const int level = document.levelIndex();
        std::optional<Offset> corner;
        for (Object& object : at(map.levels, level).objects.edit()) {
            if (!parts.contains(object.id))
                continue;
            const Object plain = flattened(map, object);
            corner = corner.value_or(Offset{object.x, object.y});
            Object model{.id = parts[object.id],
                         .prefab = plain.prefab,
                         .x = object.x - corner->x,
                         .y = object.y - corner->y,
                         .width = plain.width,
                         .height = plain.height,
                         .properties = plain.properties};
            relink(model.properties, parts);
            std::erase_if(model.properties,
                          [&](const auto& property) { return belongsToInstance(map, level, property); });
            map.prefabs.push_back(model);
            object.prefab = model.id;
            dropOverrides(map, level, object);
        }
    });
    return {};
}

void applyToPrefabs(Document& document) {
    editSelectedInstances(document, phrase("Apply to the prefab"), [](Map& map, int level, Object& object) {
        Object& model = *std::ranges::find(map.prefabs, object.prefab, &Object::id);
        for (const auto& property : object.properties)
            if (!belongsToInstance(map, level, property))
                model.properties[property.first] = property.second;
        model.width = object.width > 0 ? object.width : model.width;
        model.height = object.height > 0 ? object.height : model.height;
        dropOverrides(map, level, object);
    });
}

void revertToPrefabs(Document& document) {
    editSelectedInstances(document, phrase("Revert to the prefab"), dropOverrides);
}

void detachFromPrefabs(Document& document) {
    editSelectedInstances(document, phrase("Detach from the prefab"), [](Map& map, int, Object& object) {
        const QString whole = prefabOfPart(object.prefab);
        object = flattened(map, object);
        const auto usesIt = [&](const Level& level) {
            return std::ranges::any_of(*level.objects,
                                       [&](const Object& each) { return prefabOfPart(each.prefab) == whole; });
        };
        if (std::ranges::any_of(map.levels, usesIt))
            return;
        std::erase_if(map.prefabs, [&](const Object& model) { return prefabOfPart(model.id) == whole; });
        // A built-in prefab of that name gets its name back.
        for (Level& level : map.levels)
            for (int index = 0; index < countOf(*level.objects); ++index)
                if (at(*level.objects, index).prefab == shadowedPrefabName(whole))
                    at(level.objects.edit(), index).prefab = whole;
    });
}

} // namespace fuseyard
