#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

// Code that knows two games lives in this folder, so that no game depends on another.
namespace fuseyard::topdown {

/// Turns the level `index` of a Bombeirb map into a top-down map. Stones and trees block the way. Boxes become
/// decoration, because nothing could move them. Doors and monsters become monster gates, and the start a spawn point.
Result<Map> fromBombeirb(const Map& source, int index);

} // namespace fuseyard::topdown
