#pragma once

#include "gamecore/formats/map_file.h"
#include "gamecore/replay/recording.h"
#include "tests/support/suite.h"

namespace fuseyard::test {

/// Writes the map with its real art, and returns the losses, a line each.
QString exportTo(const Map& map, const MapLocation& place);
/// Returns the map as it is after being written there and opened again.
Map throughFile(const Map& map, Format format, const QString& path);
/// Returns the recording as it is after being saved and opened again.
Recording throughFile(const Recording& recording);
/// Returns the content of a file under tests/data/fuzz.
QByteArray sampleFile(const QString& name);

} // namespace fuseyard::test
