#pragma once

#include "gamecore/formats/ldtk/definitions.h"

namespace fuseyard::ldtk {

/// Returns the value in the map of one of LDtk's tile instances, with its flips.
TileValue valueOfTile(const Json& tile, const Definitions::Sheet& sheet);

/// Returns the rolls with which `rules` give exactly the tiles that a layer instance has saved, or nothing if no rolls
/// do.
///
/// LDtk's random numbers are not Fuseyard's. But each saved tile names its rule and its cell. So wherever a random
/// rule's pattern matches, the file tells what the outcome was, and those that differ from our own are kept.
std::optional<std::vector<RuleRoll>> rollsForSavedTiles(const Json& instance, const Definitions::Sheet& sheet,
                                                        const Map& map, const LayerRules& rules, const TileGrid& grid);

} // namespace fuseyard::ldtk
