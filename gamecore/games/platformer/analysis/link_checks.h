#pragma once

#include "gamecore/analysis/validator.h"
#include "gamecore/games/platformer/analysis/map_links.h"

namespace fuseyard::platformer {

/// Checks that the parts of the level in which `content` begins have their counterparts: that links, doors and goals
/// lead somewhere, that locks have keys, and that something flips the on/off blocks.
void checkLinks(Validator& validator, const Content& content, const MapLinks& links);

} // namespace fuseyard::platformer
