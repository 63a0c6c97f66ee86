#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard {

class MapView;

/// Saves the map to its own file. For another program's format, it first names the format and what would be lost.
/// Returns false if it failed or was cancelled.
bool saveDocument(MapView& view, bool askForPath);

/// Asks for a path, and writes a copy of the map there.
void exportDocument(MapView& view, const Map& map, Format format);

} // namespace fuseyard
