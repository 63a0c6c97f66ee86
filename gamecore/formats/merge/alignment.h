#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/formats/merge/three_way.h"
#include "gamecore/map/map.h"

namespace fuseyard::merge {

/// Returns the three versions of a level, resized so that the same place has the same coordinates in all of them. The
/// result has each edge where the side that moved it put it.
///
/// Fails when it is not known how a side resized the level, when both moved one edge differently, and when one side
/// cut off cells that the other painted.
Result<ThreeWay<Level>> aligned(const ThreeWay<Level>& levels, GridSize tilePixels);

} // namespace fuseyard::merge
