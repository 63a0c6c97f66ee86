#pragma once

#include "gamecore/formats/map_file.h"
#include "gamecore/replay/recording.h"
#include "tests/support/suite.h"

namespace fuseyard::test {

/// Writes the map with its real art, and returns the losses, a line each.
QString exportTo(const Map& map, const MapLocation& place);
/// The map as it is after being written there and opened again.
Map throughFile(const Map& map, Format format, const QString& path);
/// The recording as it is after being saved and opened again.
Recording throughFile(const Recording& recording);
/// A file under tests/data/fuzz.
QByteArray sampleFile(const QString& name);

} // namespace fuseyard::test
