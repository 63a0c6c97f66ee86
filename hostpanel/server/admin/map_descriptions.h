#pragma once

#include "hostpanel/server/library/library_map.h"

#include <QJsonArray>
#include <QJsonObject>

namespace fuseyard {

/// These return the JSON that docs/administration.md describes for the command `maps`.
QJsonObject describeMap(const LibraryMap& map);
QJsonArray describeMaps(const std::vector<LibraryMap>& maps);
/// Lists the modes for which the server can generate maps, each with the name that stands for those.
QJsonArray describeGenerators();

} // namespace fuseyard
