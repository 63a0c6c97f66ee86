#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard::tiled {

/// Writes TMX or JSON, as `prepared.place` says. Throws DiagnosticError.
void write(const Map& map, const SwatchPainter& painter, const Progress& progress, Export& prepared);

} // namespace fuseyard::tiled
