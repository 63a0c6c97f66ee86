#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard::tiled {

/// Prepares to save a map over the Tiled file at `prepared.place`, so that only the bytes of what differs change.
/// Returns false, and adds nothing, unless that file is a readable map in the same syntax. Throws DiagnosticError.
///
/// The writer has its own layout, so its text cannot be compared with the file's. But it can be compared with what the
/// writer makes of the file's own map. The differences between those two are exactly the edits, and they are applied to
/// the file. The result is read again, and if it should not be the map, the writer's own text is saved instead.
bool writeInPlace(const Map& map, const SwatchPainter& painter, const Progress& progress, Export& prepared);

} // namespace fuseyard::tiled
