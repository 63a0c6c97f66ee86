#pragma once

#include "gamecore/base/diagnostic.h"

#include <map>

namespace fuseyard::classic {

inline constexpr auto indexName = "maps.yaml";

/// The names of map files, without folder and ending, by the ids that classic clients know them by.
using MapIndex = std::map<int, QString>;

/// Of the ids under `maps`, those that `map_list` has too: a client quits on hearing of any other.
Result<MapIndex> openIndex(const QString& path);

} // namespace fuseyard::classic
