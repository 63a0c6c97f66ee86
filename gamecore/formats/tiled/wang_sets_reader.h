#pragma once

#include "gamecore/formats/tiled/xml_tree.h"
#include "gamecore/map/tileset.h"

namespace fuseyard::tiled {

/// Reads the Wang sets of a tileset element that has `count` tiles, also in the two forms from before Tiled 1.5. A set
/// that is damaged is left out with a warning, because the map can be used without it.
std::vector<WangSet> wangSetsOf(Node tileset, int count, Warnings& warnings);

} // namespace fuseyard::tiled
