#pragma once

#include "gamecore/formats/export.h"
#include "gamecore/formats/tiled/object_links.h"

namespace fuseyard::tiled {

/// Writes TMX or JSON, as `prepared.place` says. The map's own file is the last of `prepared.files`. If it is to
/// replace an earlier version, `numbersInPlace` is what reading that returned. Objects then keep their numbers, and the
/// ids that the file did without are not added. Throws DiagnosticError.
void write(const Map& map, const SwatchPainter& painter, const Progress& progress, Export& prepared,
           const ObjectNumbers* numbersInPlace = nullptr);

} // namespace fuseyard::tiled
