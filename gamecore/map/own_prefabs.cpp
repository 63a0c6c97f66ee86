#include "gamecore/map/own_prefabs.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"

namespace fuseyard {

Properties propertiesOf(const Object& object, const Prefab* prefab) {
    Properties merged = object.properties;
    if (prefab)
        merged.insert(prefab->properties.begin(), prefab->properties.end());
    return merged;
}

std::vector<Prefab> withOwnPrefabs(std::vector<Prefab> builtin, const Map& map) {
    std::vector<Prefab> own;
    for (const Object& model : map.prefabs) {
        const Prefab* base = findNamed(builtin, model.prefab);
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

const QString& basePrefabOf(const Map& map, const Object& object) {
    const auto model = std::ranges::find(map.prefabs, object.prefab, &Object::id);
    return model == map.prefabs.end() ? object.prefab : model->prefab;
}

Object flattened(const Map& map, Object object) {
    const auto model = std::ranges::find(map.prefabs, object.prefab, &Object::id);
    if (model == map.prefabs.end())
        return object;
    object.prefab = model->prefab;
    object.width = object.width > 0 ? object.width : model->width;
    object.height = object.height > 0 ? object.height : model->height;
    object.properties.insert(model->properties.begin(), model->properties.end());
    return object;
}

} // namespace fuseyard
