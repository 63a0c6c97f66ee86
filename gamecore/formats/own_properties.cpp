#include "gamecore/formats/own_properties.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/first_release.h"
#include "gamecore/map/own_prefabs.h"

namespace fuseyard {
namespace {

constexpr QLatin1String ownPropertyPrefix("own/");

/// A designer's `own/path` gets another prefix too, so that taking one off again gives back every name.
bool collidesWithField(const QString& game, const QString& prefab, QStringView key) {
    while (key.startsWith(ownPropertyPrefix))
        key = key.sliced(ownPropertyPrefix.size());
    return first_release::isNewerProperty(game, prefab, key.toString());
}

using KeyRenamer = QString (*)(const QString& key);

/// Returns nothing if no key collides.
std::optional<Properties> withKeysRenamed(const Object& object, const QString& game, const QString& prefab,
                                          KeyRenamer rename) {
    const auto collides = [&](const auto& property) { return collidesWithField(game, prefab, property.first); };
    if (std::ranges::none_of(object.properties, collides))
        return std::nullopt;
    Properties renamed;
    for (const auto& property : object.properties)
        renamed[collides(property) ? rename(property.first) : property.first] = property.second;
    return renamed;
}

/// Returns whether any key collided.
bool renameCollidingKeys(Map& map, KeyRenamer rename) {
    bool collided = false;
    for (Object& model : map.prefabs) {
        if (std::optional<Properties> renamed = withKeysRenamed(model, map.game, model.prefab, rename)) {
            model.properties = *std::move(renamed);
            collided = true;
        }
    }
    for (Level& level : map.levels) {
        for (int index = 0; index < countOf(*level.objects); ++index) {
            const Object& object = at(*level.objects, index);
            if (object.properties.empty())
                continue;
            if (std::optional<Properties> renamed =
                    withKeysRenamed(object, map.game, basePrefabOf(map, object), rename)) {
                at(level.objects.edit(), index).properties = *std::move(renamed);
                collided = true;
            }
        }
    }
    return collided;
}

} // namespace

void prefixOwnProperties(Map& map) {
    Map prefixed = map;
    const bool collided =
        renameCollidingKeys(prefixed, [](const QString& key) -> QString { return ownPropertyPrefix + key; });
    if (collided && !first_release::usesNewerParts(map))
        map = std::move(prefixed);
}

Map withPlainOwnProperties(Map map) {
    renameCollidingKeys(map, [](const QString& key) {
        return key.startsWith(ownPropertyPrefix) ? key.sliced(ownPropertyPrefix.size()) : key;
    });
    return map;
}

} // namespace fuseyard
