#pragma once

#include "gamecore/physics/terrain.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// A jump keeps at most this much of a platform's speed, on each axis.
inline constexpr Fixed fastestKeptSpeed = 16_u;

/// Returns where an entity with a `Mover` is at a tick. That depends on nothing but the tick.
Box moverBox(const Content& content, const Entity& entity, Tick now);
/// Returns the area that it covers over a whole trip.
Box moverSweep(const Content& content, const Entity& entity);
/// Returns the ticks after which it is at the same point of its trip again.
Tick moverPeriod(const Content& content, const Mover& mover);

/// Moves the platforms and the saws of the level in play, and the heroes, enemies and crates that ride on platforms.
void movePlatforms(TickContext& context);

/// Returns how far a platform that moves from `before` to `after` carries a body, or nothing if the body is not on it.
/// A rising platform also picks up a body whose feet it would pass in this tick.
std::optional<Vec> riderTravel(const Body& body, const Box& before, const Box& after);

/// Moves a rider by `travel`, or as far as the terrain lets it.
void carryRider(const Terrain& terrain, Entity& rider, Vec travel);

} // namespace fuseyard::platformer
