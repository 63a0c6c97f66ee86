#pragma once

#include "gamecore/generation/cell_set.h"
#include "gamecore/map/map.h"

namespace fuseyard::generation {

/// Takes back every change that `candidate` has made to `original`'s level outside `cells`, to its locked layers and to
/// the objects on those. An object is where its centre is, and one without a prefab always stays. Layers that the
/// candidate has added are removed if nothing is left on them.
void confineChanges(Map& candidate, const Map& original, int level, const CellSet& cells);

} // namespace fuseyard::generation
