#pragma once

#include "gamecore/formats/export.h"

/// Lists the losses that all formats share which hold little more than cells.
namespace fuseyard {

/// Lists how many objects of each prefab are left out, for a format that holds only `heldPrefabs`.
void listLostObjects(const Map& map, const QStringList& heldPrefabs, Export& prepared);

/// Lists the names, properties, music and similar details that are left out. The map's round-trip data is lost too,
/// unless it is for `roundTripFormat`.
void listLostMetadata(const Map& map, const QString& roundTripFormat, Export& prepared);

} // namespace fuseyard
