#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

#include <set>
#include <span>

namespace fuseyard {

/// The texts in quotes in a Lua file, comments included.
std::set<QString> quotedIn(const QByteArray& script);

/// What a map's own properties name, which decides what `readNearbyFiles` looks for.
std::set<QString> namesUsedBy(const Map& map, std::span<const Prefab> prefabs);

/// Reads the scripts, art and sounds in `folder` that a map uses, and those that these scripts name in quotes. A name
/// that leads out of the folder finds nothing. Past a limit, the rest is left out with a warning.
PackedFiles readNearbyFiles(const Map& map, const QString& folder, Warnings& warnings);

} // namespace fuseyard
