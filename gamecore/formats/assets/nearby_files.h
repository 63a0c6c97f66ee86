#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

#include <set>
#include <span>

namespace fuseyard {

/// What a map's own properties name, which decides what `readNearbyFiles` looks for.
std::set<QString> namesUsedBy(const Map& map, std::span<const Prefab> prefabs);

/// Reads the scripts, art and sounds in `folder` that a map uses, and those that these scripts name in quotes. A name
/// that leads out of the folder finds nothing. Past a limit, the rest is left out with a warning.
PackedFiles readNearbyFiles(const Map& map, const QString& folder, Warnings& warnings);

/// The same, together with those that it uses of the files packed into it. The folder may be empty.
PackedFiles readUsedFiles(const Map& map, const QString& folder);
/// Whether a file of that name stays in the folder that it is written to.
bool isPlainName(const QString& name);

/// `map` with the sounds, scripts and images in `folder` that its properties and settings name.
Result<Map> withNamedFiles(Map map, const QString& folder, Warnings& missing);

} // namespace fuseyard
