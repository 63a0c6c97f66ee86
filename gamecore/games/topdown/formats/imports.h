#pragma once

// This header has moved to gamecore/games/conversions/bombeirb_to_topdown.h.
#include "gamecore/games/topdown/formats/grid_format.h"

namespace fuseyard::topdown {
Result<Map> fromBombeirb(const Map& source, int index);
}
