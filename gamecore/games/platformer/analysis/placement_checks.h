#pragma once

#include "gamecore/analysis/validator.h"
#include "gamecore/games/platformer/analysis/map_links.h"

namespace fuseyard::platformer {

/// Checks what can be told without moving anyone, such as objects in walls, in the level in which `content` begins.
/// Returns whether players have a place to start on that level: a spawn point, or a door from another level.
bool checkPlacement(Validator& validator, const Content& content, const MapLinks& links, const Progress& progress);

} // namespace fuseyard::platformer
