#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard::tiled {

/// As TMX or JSON, by the export's place. Throws DiagnosticError.
void write(const Map& map, const SwatchPainter& painter, const Progress& progress, Export& prepared);

} // namespace fuseyard::tiled
