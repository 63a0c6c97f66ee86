#pragma once

#include "gamecore/map/map.h"

namespace fuseyard {

/// A map whose collisions are all of the kinds that the rules know.
struct BakedMap {
    Map map;
    bool hasSteps = false; ///< Whether a slanted edge became steps, which are at most `slantStepHeight` high.
};

/// Turns the shapes of tiles, the areas among the figures and the collisions of whole layers into plain tiles and into
/// boxes, which are objects. The new layers and objects follow those of the map. Players see only the water, the lava
/// and the breakable blocks among them. A map that has none of these things is returned as it is.
BakedMap bakeCollisions(const Map& map);

} // namespace fuseyard
