#pragma once

#include "gamecore/formats/json/json.h"
#include "gamecore/map/map.h"

namespace fuseyard::ldtk {

/// Gives the map's levels, which are in the project's order, the properties that say which of them are neighbours.
/// Play begins on the first level, so in a world whose levels have no order the one with the player moves there.
void arrangeWorlds(const Json& project, Map& map);

} // namespace fuseyard::ldtk
