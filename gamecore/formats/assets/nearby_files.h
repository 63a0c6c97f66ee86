#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

#include <set>
#include <span>

/// Finds the scripts, art and sounds that a map uses from its own folder. See `Map::nearby`.
namespace fuseyard {

/// Returns the names in a map that may refer to files. The search of `readNearbyFiles` starts from them.
std::set<QString> namesUsedBy(const Map& map, std::span<const Prefab> prefabs);

/// Reads the scripts, art and sounds in `folder` that a map uses, and those that these scripts name in quotes. A name
/// that leads out of the folder finds nothing. Past a limit, the rest is left out with a warning.
PackedFiles readNearbyFiles(const Map& map, const QString& folder, Warnings& warnings);

/// Returns the nearby files that a map uses, together with the packed ones that it uses. The folder may be empty.
PackedFiles readUsedFiles(const Map& map, const QString& folder);
/// Returns whether a file of that name would stay inside the folder that it is written to.
bool isPlainName(const QString& name);

/// Returns `map` with the sounds, scripts and images from `folder` that its properties and settings name packed into
/// it.
Result<Map> withNamedFiles(Map map, const QString& folder, Warnings& missing);

} // namespace fuseyard
