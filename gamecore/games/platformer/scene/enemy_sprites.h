#pragma once

#include "gamecore/scene/game_visuals.h"

namespace fuseyard::platformer {

/// Poses an enemy by its behaviours, and adds it to `into` after its shield and its warning sign.
void addEnemySprites(const Entity& entity, Tick now, Sprite sprite, std::vector<Sprite>& into);

} // namespace fuseyard::platformer
