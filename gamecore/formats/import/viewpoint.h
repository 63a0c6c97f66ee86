#pragma once

#include "gamecore/formats/import/reading_judge.h"

namespace fuseyard {

/// Whether a level may be seen from above at all. That takes a floor, which is a layer that fills it.
bool hasAFloorLayer(std::span<const LayerEvidence> layers);

/// Weighs the signs that a level is seen from above against those that it is seen from the side. `reading` is the
/// likeliest one from the side, and `footing` is how the level's things lie under it.
bool isSeenFromAbove(const Map& map, const Level& level, std::span<const LayerEvidence> layers,
                     std::span<const Part> parts, const Reading& reading, const Footing& footing);

} // namespace fuseyard
