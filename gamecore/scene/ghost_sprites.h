#pragma once

#include "gamecore/replay/ghost.h"
#include "gamecore/scene/game_visuals.h"

namespace fuseyard {

/// Returns the faint sprites of a ghost as it is at that tick of a world. There are none once it has finished.
std::vector<Sprite> spritesOfGhost(const Content& content, const World& world, const Ghost& ghost, double tick);

} // namespace fuseyard
