#pragma once

#include "gamecore/autotile/learning.h"

namespace fuseyard {

/// What an example has on one cell: nothing, a tile, or a stamp. Each piece is its offset's y and x, and its value.
using ExampleStamp = std::vector<std::tuple<int, int, TileValue>>;

/// Returns what each cell of the example teaches. Tiles that make one picture, such as a tree, become a stamp on the
/// lowest of their cells, and their other cells are left out. Tiles belong together if one is too far from the sources
/// to be explained by them, or if they are neighbours in their image and never appear apart.
std::vector<std::pair<Cell, ExampleStamp>> stampsOfExample(const Map& map, const RuleExample& example);

} // namespace fuseyard
