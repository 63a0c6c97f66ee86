#pragma once

#include "gamecore/games/platformer/settings.h"
#include "gamecore/physics/motion.h"
#include "gamecore/rules/content.h"

namespace fuseyard::platformer {

/// Returns the tiles, blocks and platforms of the level in play, as they are now. Both arguments must outlive it.
Terrain terrainOf(const Content& content, const World& world);

/// What a hero did in one tick of movement.
struct MovementResult {
    bool jumped = false;
    bool landed = false;
    bool beganSpecial = false;
};

/// Runs, jumps, ducks or uses the special, as the hero's input asks, and moves the hero by one tick. It changes nothing
/// but the hero. Call it through `runHeroTick`.
MovementResult moveHero(const PlatformerSettings& settings, const Terrain& terrain, Tick now, Entity& hero);

void applyGravity(const PlatformerSettings& settings, Entity& entity);

/// Moves a body by its velocity, stops it at what it meets, and returns the faces that were stopped. A body that is
/// `dropping` falls through one-way platforms.
Faces moveBody(const Terrain& terrain, Body& body, bool dropping = false);

} // namespace fuseyard::platformer
