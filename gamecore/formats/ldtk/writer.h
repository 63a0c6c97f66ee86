#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard::ldtk {

/// Writes the project that the map came from, with the map's integer grids, tiles, entities and fields in place of its
/// own. Every other byte of its files stays as it is. Throws DiagnosticError if the map came from no project, or a
/// level was resized.
void write(const Map& map, const Progress& progress, Export& prepared);

} // namespace fuseyard::ldtk
