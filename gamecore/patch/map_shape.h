#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

namespace fuseyard {

/// Checks what all code assumes of a map, and what its file needs to be read again: it has a level, each level has a
/// layer, each layer has its level's size, and no size or count is past its limit. The cause is a whole sentence.
Result<> checkMapShape(const Map& map);

} // namespace fuseyard
