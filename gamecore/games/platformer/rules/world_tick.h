#pragma once

#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// Plays one tick of the whole world.
void advanceWorld(TickContext& context);

/// Plays the part of a tick that follows from the input of one hero, on a client's copy of the world.
void predictWorld(TickContext& context, Entity& hero);

/// Whether `predictWorld` moves the entity when it predicts the hero of `player`.
bool isPredictedFor(const Entity& entity, PlayerId player);

} // namespace fuseyard::platformer
