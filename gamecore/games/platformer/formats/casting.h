#pragma once

#include "gamecore/formats/import/part.h"
#include "gamecore/map/map.h"

namespace fuseyard::platformer {

/// Gives a figure the platformer's prefab for that part, and the implied properties that go with it. Platforms, and
/// pictures that stay in place, keep their size.
void castPart(const Map& map, const Part& part, Object& object);

} // namespace fuseyard::platformer
