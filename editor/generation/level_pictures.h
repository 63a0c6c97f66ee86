#pragma once

#include "gamecore/map/map.h"
#include "gamecore/scene/sprite_cache.h"

#include <QRegion>

/// Pictures that show all of a level in little room. Their sizes are in device pixels, and what a level leaves free is
/// transparent.
namespace fuseyard {

/// A long level is cut into rows, like a text. Unless `marked` is empty, those cells are outlined and all others
/// dimmed.
QImage pictureOfLevel(SpriteCache& sprites, const Map& map, int level, QSize size, const QRegion& marked = {});
/// Shows the first few levels side by side.
QImage pictureOfLevels(SpriteCache& sprites, const Map& map, QSize size);

/// Returns rectangles around the patches in which a level's tiles or objects differ. Its size must be the same in both.
QRegion changedAreas(const Map& before, const Map& after, int level);

} // namespace fuseyard
