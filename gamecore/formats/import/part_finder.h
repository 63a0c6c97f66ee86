#pragma once

#include "gamecore/formats/import/part.h"
#include "gamecore/map/map.h"

namespace fuseyard {

/// Returns a part for each object of each level. The figures must have no prefabs yet.
///
/// It begins with what each figure's own words say, and then weighs the figures against each other. For instance, a
/// door is a way in, a way out, a lock or one end of a passage, depending on the spawn points, keys and doors around
/// it.
std::vector<std::vector<Part>> findParts(const Map& map);

} // namespace fuseyard
