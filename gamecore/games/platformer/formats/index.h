#pragma once

#include "gamecore/base/diagnostic.h"

#include <map>

namespace fuseyard::classic {

inline constexpr auto indexName = "maps.yaml";

/// The names of map files, without folder and ending, by the ids that classic clients know them by.
using MapIndex = std::map<int, QString>;

/// Reads the classic game's maps.yaml. Only ids that are under both `maps` and `map_list` are returned, because a
/// classic client quits when it hears of any other.
Result<MapIndex> openIndex(const QString& path);

} // namespace fuseyard::classic
