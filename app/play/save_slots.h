#pragma once

#include "gamecore/map/map.h"

namespace fuseyard {

/// Returns the name of a saved game of which each map has one for each mode, such as "Quick save, Meadow (1f0c77a2)".
/// `documentKey` is empty unless the game is a playtest.
QString saveSlotName(const QString& kind, const Map& map, const QString& mode, const QString& documentKey = {});

} // namespace fuseyard
