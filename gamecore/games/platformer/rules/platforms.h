#pragma once

#include "gamecore/physics/terrain.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// Returns where a moving platform is at a tick. That depends on nothing but the tick.
Box platformBox(const Entity& platform, Tick now);

/// Moves the world's moving platforms, and the heroes and enemies who ride on them.
void movePlatforms(TickContext& context);

/// Returns how far a platform that moves from `before` to `after` carries a body, or nothing if the body is not on it.
/// A rising platform also picks up a body whose feet it would pass in this tick.
std::optional<Vec> riderTravel(const Body& body, const Box& before, const Box& after);

/// Moves a rider by `travel`, or as far as the terrain lets it.
void carryRider(const Terrain& terrain, Body& body, Vec travel);

} // namespace fuseyard::platformer
