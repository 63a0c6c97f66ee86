#pragma once

#include "gamecore/map/map.h"
#include "gamecore/scene/sprite_cache.h"

namespace fuseyard {

/// Returns a PNG file of a whole level. A tile is 32 pixels wide, or smaller if a side would exceed 8192 pixels.
QByteArray renderLevelAsPng(SpriteCache& sprites, const Map& map, int level);

} // namespace fuseyard
