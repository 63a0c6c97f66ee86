#pragma once

#include "gamecore/physics/terrain.h"
#include "gamecore/world/entity.h"

/// Collisions between bodies. Two boxes that overlap are parted along the axis on which they overlap least, and never
/// into a wall. Their speeds change only along that axis, and only if they were closing in.
namespace fuseyard {

/// The speed after an impact. A rebound that the `gravity` along its axis would undo within two ticks is 0, so
/// that a bouncing body comes to rest.
Fixed reboundSpeed(Fixed speed, Fixed bounce, Fixed gravity);

/// Both must have Physics with a mass. They keep their total momentum, and rebound by the greater of their bounces.
void pushEachOther(const Terrain& terrain, Entity& first, Entity& second);

/// Moves an entity with Physics out of something that does not give way.
void pushAway(const Terrain& terrain, Entity& pushed, const Body& pusher);

} // namespace fuseyard
