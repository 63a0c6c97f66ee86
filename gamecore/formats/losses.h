#pragma once

#include "gamecore/formats/export.h"

/// What the formats that hold little more than cells all drop.
namespace fuseyard {

void listLostObjects(const Map& map, const QStringList& heldPrefabs, Export& prepared);

/// Names, properties, music and the like; and what is kept of a file in another format than `roundTripFormat`.
void listLostMetadata(const Map& map, const QString& roundTripFormat, Export& prepared);

} // namespace fuseyard
