#include "editor/operations/linking.h"

#include "editor/document/objects.h"
#include "editor/games/game_editing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/identity.h"
#include "gamecore/map/own_prefabs.h"

#include <QRandomGenerator>

namespace fuseyard {
namespace {

bool hasComponent(const Document& document, const Object& object, const ComponentInfo& component) {
    const Archetype* archetype = findNamed(document.catalogue(), object.prefab);
    return archetype != nullptr && archetype->entity.components().isEnabled(component.number);
}

int countLevelsWith(const Map& map, const QString& id) {
    return static_cast<int>(
        std::ranges::count_if(map.levels, [&](const Level& level) { return level.findObject(id) != nullptr; }));
}

/// Ids need only differ within a level, but a link from another level finds its target by the id alone. So this gives
/// the object a new id if another level has the same, and returns the id that it then has.
QString makeIdUniqueInMap(Map& map, const ObjectRef& object) {
    if (countLevelsWith(map, object.id) == 1)
        return object.id;
    Random random{QRandomGenerator::global()->generate()};
    QString id = randomId(random);
    while (countLevelsWith(map, id) > 0)
        id = randomId(random);
    for (const ObjectLink& link : allLinks(map))
        if (link.target == object)
            editObject(at(map.levels, link.source.level), link.source.id).properties[link.key] = id;
    editObject(at(map.levels, object.level), object.id).id = id;
    return id;
}

} // namespace

QString whyNotLinkable(const Document& document, const LinkSource& source, const ObjectRef& target) {
    const Object* object = findObject(document.map(), target);
    Q_ASSERT(object);
    const LinkRule rule = gameEditingFor(document.map().game).linkRule(source.key);
    const Prefab* prefab = findNamed(document.prefabs(), object->prefab);
    if (target.level == source.level && source.objects.contains(target.id))
        return phrase("An object cannot be linked to itself.");
    if (target.level != source.level && !rule.crossesLevels)
        return phrase("This link cannot lead to another level.");
    const bool isScripted = !scriptsIn(propertiesOf(*object, prefab)).isEmpty();
    if (rule.target && !hasComponent(document, *object, *rule.target) && !(rule.acceptsScripted && isScripted))
        return rule.requirement;
    if (!prefab || hasComponent(document, *object, Spawn::info))
        return phrase("This object is not in the game, so no link can lead to it.");
    return {};
}

std::vector<ObjectRef> likelyTargets(const Document& document, const LinkSource& source) {
    constexpr std::size_t mostListed = 200;
    const Map& map = document.map();
    const LinkRule rule = gameEditingFor(map.game).linkRule(source.key);
    const Object* first = findObject(map, {source.level, source.objects.value(0)});
    const auto isLikely = [&](const Object& object) {
        if (rule.target)
            return hasComponent(document, object, *rule.target);
        return object.properties.contains(reserved::name) || (first != nullptr && object.prefab == first->prefab);
    };
    std::vector<ObjectRef> targets;
    const auto addFrom = [&](int level) {
        for (const Object& object : *at(map.levels, level).objects)
            if (targets.size() < mostListed && isLikely(object) &&
                whyNotLinkable(document, source, {level, object.id}).isEmpty())
                targets.push_back({level, object.id});
    };
    addFrom(source.level);
    for (int level = 0; level < countOf(map.levels) && rule.crossesLevels; ++level)
        if (level != source.level)
            addFrom(level);
    return targets;
}

void setLink(Document& document, const LinkSource& source, const std::optional<ObjectRef>& target) {
    document.edit(target ? phrase("Link objects") : phrase("Clear a link"), [&](Map& map) {
        QString id;
        if (target)
            id = target->level == source.level ? target->id : makeIdUniqueInMap(map, *target);
        for (Object& object : at(map.levels, source.level).objects.edit())
            if (source.objects.contains(object.id))
                setLinkProperty(document, object, source.key, id);
    });
}

QSet<QString> missingLinkTargets(const Map& map) {
    QSet<QString> ids;
    for (const Level& level : map.levels)
        for (const Object& object : *level.objects)
            for (const auto& [key, value] : object.properties)
                if (!value.isEmpty() && mayBeLink(key))
                    ids.insert(value);
    for (const Level& level : map.levels)
        for (const Object& object : *level.objects)
            ids.remove(object.id);
    return ids;
}

void clearBrokenReferences(Document& document, const QStringList& ids) {
    const QSet<QString> wanted(ids.begin(), ids.end());
    const int level = document.levelIndex();
    document.change([&](Map& map) {
        for (Object& object : at(map.levels, level).objects.edit()) {
            if (object.properties.empty() || !wanted.contains(object.id))
                continue;
            for (const QString& key : linkKeysOf(document, object)) {
                const std::optional<ObjectRef> target =
                    findLinkTarget(map, level, key, fieldText(document, object, key));
                if (!target || (target->level != level && !gameEditingFor(map.game).linkRule(key).crossesLevels))
                    setLinkProperty(document, object, key, {});
            }
            for (const QString& key : fieldsOfType(document, object, FieldType::Level))
                if (!map.findLevel(fieldText(document, object, key)))
                    setObjectProperty(document, object, key, {});
        }
    });
}

} // namespace fuseyard
