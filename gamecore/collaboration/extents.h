#pragma once

#include "gamecore/formats/merge/three_way.h"
#include "gamecore/map/map.h"

#include <QRect>

/// Lines up versions of a level that were resized differently.
namespace fuseyard::collab {

/// Returns the level's cells, counted from its origin. The same place has the same coordinates in all its versions.
QRect extentOf(const Level& level);

/// Returns the level cut or grown to `extent`, with all that is on it in its place.
Level withExtent(const Level& level, const QRect& extent, GridSize tilePixels);

/// Returns `ours` with each edge moved that `theirs` has moved from `base`. If both have moved an edge outwards, it is
/// the farther one. Any other edge that both have moved stays as in `ours` if `yields` is set.
QRect withMovedEdges(const merge::ThreeWay<QRect>& extents, bool yields);

/// Returns whether `side` has painted a cell outside `kept` that `base` does not have.
bool paintsOutside(const Level& base, const Level& side, const QRect& kept);
/// Returns whether `side` has an object outside `kept` that `base` lacks, or has inside it.
bool placesOutside(const Level& base, const Level& side, const QRect& kept, GridSize tilePixels);

} // namespace fuseyard::collab
