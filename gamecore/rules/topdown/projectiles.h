#pragma once

#include "gamecore/physics/broad_phase.h"
#include "gamecore/rules/topdown/ground.h"
#include "gamecore/rules/turn.h"

namespace fuseyard::topdown {

/// The living players and monsters, where they stood when it was made.
using Targets = BroadPhase<Entity*>;

Targets targetsOf(Turn& turn);

/// How many of a player's are in the air.
int shotsOf(const World& world, PlayerId player);

void launch(Turn& turn, const Entity& shooter, const char* prefab, int degrees, int damage);

/// Returns what it hit, or itself for a wall, and dooms it then or when its time is up. It harms nothing.
Entity* fly(Turn& turn, const Ground& ground, const Targets& targets, Entity& shot);
void moveProjectiles(Turn& turn, const Ground& ground, const Targets& targets);

} // namespace fuseyard::topdown
