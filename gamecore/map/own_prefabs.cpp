#include "gamecore/map/own_prefabs.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/implied.h"

namespace fuseyard {
namespace {

constexpr QLatin1String shadowedPrefix("builtin:");

QString usualPrefabName(const QString& name) {
    return name.startsWith(shadowedPrefix) ? name.sliced(shadowedPrefix.size()) : name;
}

} // namespace

QString shadowedPrefabName(const QString& name) {
    return shadowedPrefix + name;
}

Properties propertiesOf(const Object& object, const Prefab* prefab) {
    Properties merged = effectivePropertiesOf(object);
    if (prefab)
        merged.insert(prefab->properties.begin(), prefab->properties.end());
    return merged;
}

std::vector<Prefab> withOwnPrefabs(std::vector<Prefab> builtin, const Map& map) {
    std::vector<Prefab> own;
    for (const Object& model : map.prefabs) {
        const Prefab* base = findNamed(builtin, model.prefab);
        if (!base)
            base = findNamed(builtin, shadowedPrefabName(model.prefab));
        if (!base || base->group.isEmpty() || findNamed(builtin, model.id))
            continue;
        Prefab& prefab = own.emplace_back(*base);
        const Box box = map.boxOf(model, base);
        prefab.name = model.id;
        prefab.label = model.id;
        prefab.description = phrase("Made from %1", base->label);
        prefab.group = phrase("This map's prefabs");
        prefab.width = std::max(1, box.width.raw() / Fixed::scale);
        prefab.height = std::max(1, box.height.raw() / Fixed::scale);
        prefab.properties = propertiesOf(model, base);
    }
    builtin.insert(builtin.end(), own.begin(), own.end());
    return builtin;
}

QString basePrefabOf(const Map& map, const Object& object) {
    const auto model = std::ranges::find(map.prefabs, object.prefab, &Object::id);
    return model == map.prefabs.end() ? usualPrefabName(object.prefab) : model->prefab;
}

Object flattened(const Map& map, Object object) {
    const auto model = std::ranges::find(map.prefabs, object.prefab, &Object::id);
    object.prefab = basePrefabOf(map, object);
    if (model == map.prefabs.end())
        return object;
    object.width = object.width > 0 ? object.width : model->width;
    object.height = object.height > 0 ? object.height : model->height;
    object.properties.insert(model->properties.begin(), model->properties.end());
    return object;
}

} // namespace fuseyard
