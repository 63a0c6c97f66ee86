#pragma once

#include "gamecore/games/topdown/rules/ground.h"
#include "gamecore/physics/broad_phase.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::topdown {

/// The living players and monsters, where they stood when it was made.
using Targets = BroadPhase<Entity*>;

Targets targetsOf(TickContext& context);

/// How many of a player's are in the air.
int shotsOf(const World& world, PlayerId player);

void launch(TickContext& context, const Entity& shooter, const char* prefab, int degrees, int damage);

/// Returns what it hit, or itself for a wall, and dooms it then or when its time is up. It harms nothing.
Entity* fly(TickContext& context, const Ground& ground, const Targets& targets, Entity& shot);
void moveProjectiles(TickContext& context, const Ground& ground, const Targets& targets);

} // namespace fuseyard::topdown
