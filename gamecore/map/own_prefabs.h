#pragma once

#include "gamecore/map/map.h"

/// What an object takes from its prefab, and the prefabs that a map makes of the built-in ones.
namespace fuseyard {

/// The prefab's properties, and over them the object's own.
Properties propertiesOf(const Object& object, const Prefab* prefab);

/// The name that a built-in prefab has in a map which has a prefab of its own by its usual name.
QString shadowedPrefabName(const QString& name);

/// Returns the built-in prefabs, followed by the map's own.
std::vector<Prefab> withOwnPrefabs(std::vector<Prefab> builtin, const Map& map);
/// The name of the object's prefab if that is built in, and otherwise of the built-in one that it was made from.
QString basePrefabOf(const Map& map, const Object& object);
/// Rewrites an object of one of the map's own prefabs as an equal object of a built-in prefab.
Object flattened(const Map& map, Object object);

} // namespace fuseyard
