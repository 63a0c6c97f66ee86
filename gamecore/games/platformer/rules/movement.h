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
    bool airJumped = false;
    bool wallJumped = false;
    bool splashed = false;
    bool passedRung = false;
};

/// Runs, jumps, ducks, climbs, swims or uses the special, as the hero's input asks, and moves the hero by one tick. It
/// changes nothing but the hero. Call it through `runHeroTick`.
MovementResult moveHero(const PlatformerSettings& settings, const Terrain& terrain, Tick now, Entity& hero);

void applyGravity(const PlatformerSettings& settings, Entity& entity);

/// Returns the sideways speed that a floor of that kind gives to what stands on it.
Fixed beltSpeedOf(const PlatformerSettings& settings, Collision floor);

/// Moves a body by its velocity, stops it at what it meets, and returns the faces that were stopped. A body that is
/// `dropping` falls through one-way platforms. `drift` moves it sideways too, without being part of its velocity.
Faces moveBody(const Terrain& terrain, Body& body, bool dropping = false, Fixed drift = {});

} // namespace fuseyard::platformer
