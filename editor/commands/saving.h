#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard {

class MapView;

/// To its own file; for another program's file, after naming the format and any losses. False when it failed or was
/// cancelled.
bool saveDocument(MapView& view, bool askForPath);

/// Asks where, and writes a copy there.
void exportDocument(MapView& view, const Map& map, Format format);

} // namespace fuseyard
