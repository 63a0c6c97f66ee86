#pragma once

#include "gamecore/formats/export.h"

/// What the formats that hold little more than cells all drop.
namespace fuseyard {

void listObjectsBut(const Map& map, const QStringList& heldPrefabs, Export& prepared);

/// Names, properties, music and the like; and what is kept of a file in another format than `keptFormat`.
void listDescriptions(const Map& map, const QString& keptFormat, Export& prepared);

} // namespace fuseyard
