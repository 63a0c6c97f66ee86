#pragma once

#include "gamecore/map/map.h"
#include "gamecore/world/entity.h"

/// The levels of a world lie next to each other, and players walk from one into another.
namespace fuseyard::platformer {

/// The property of a map that makes it such a world.
inline constexpr auto joinsLevelsKey = "join-levels";

bool joinsLevels(const Map& map);

/// Returns the map with a pair of unseen doors in each opening that two neighbouring levels share. A level lies where
/// its properties `world-x` and `world-y` say, in pixels. Levels with another `world-layer` do not meet. Any map but a
/// world is returned as it is.
Map withPassages(const Map& map);

/// Whether a hero is leaving its level, of that size, by one of those doors.
bool crossesEdge(const Entity& hero, const Entity& door, GridSize level);

} // namespace fuseyard::platformer
