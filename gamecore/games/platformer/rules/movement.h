#pragma once

#include "gamecore/games/platformer/settings.h"
#include "gamecore/physics/motion.h"
#include "gamecore/rules/content.h"

namespace fuseyard::platformer {

/// The tiles, blocks and platforms of the level in play, as they stand now. It points into both arguments.
Terrain terrainOf(const Content& content, const World& world);

/// What a hero did in one tick of movement.
struct Moves {
    bool jumped = false;
    bool landed = false;
    bool beganSpecial = false;
};

/// The phase of a tick that moves one living player by the actions that it holds. It changes nothing else.
Moves movePlayer(const PlatformerSettings& settings, const Terrain& terrain, Tick now, Entity& player);

void applyGravity(const PlatformerSettings& settings, Entity& entity);

/// Moves a body by its speed, and stops it at what it meets.
Faces moveBody(const Terrain& terrain, Body& body, bool dropping = false);

} // namespace fuseyard::platformer
