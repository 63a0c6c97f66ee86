#pragma once

#include "gamecore/map/map.h"

/// What an object takes from its prefab, and the prefabs that a map makes of the built-in ones.
namespace fuseyard {

/// The prefab's properties, and over them the object's own.
Properties propertiesOf(const Object& object, const Prefab* prefab);

/// `builtin`, followed by the map's own.
std::vector<Prefab> withOwnPrefabs(std::vector<Prefab> builtin, const Map& map);
/// The built-in prefab that the object's is made from, or is.
const QString& basePrefabOf(const Map& map, const Object& object);
/// The object as one of a built-in prefab, with all that the map's own prefab gave it.
Object flattened(const Map& map, Object object);

} // namespace fuseyard
