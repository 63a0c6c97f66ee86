#pragma once

#include "gamecore/formats/map_file.h"
#include "tests/support/suite.h"

namespace fuseyard::test {

/// Writes the map with its real art, and returns the losses, a line each.
QString exportTo(const Map& map, const Place& place);
/// The map as it is after being written there and opened again.
Map throughFile(const Map& map, Format format, const QString& path);
/// A file under tests/data/fuzz.
QByteArray sampleFile(const QString& name);

} // namespace fuseyard::test
