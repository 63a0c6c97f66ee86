#pragma once

#include "gamecore/games/platformer/components.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// Whether something happens when a hero touches the entity. `runHeroTick` says what.
inline bool isInteractable(const Entity& entity) {
    return entity.has<Item>() || entity.has<Spring>() || entity.has<Checkpoint>() || entity.has<Goal>();
}

/// Throws the hero upwards. Releasing the jump key does not shorten that flight.
void launchFromSpring(const Spring& spring, Entity& hero);
void animateSpring(TickContext& context, Entity& spring, const Entity& hero);

/// Applies the item's effect to the hero, and hides the item until it returns.
void pickUpItem(TickContext& context, Entity& item, Entity& hero);
/// Makes the checkpoint the place where the hero respawns.
void reachCheckpoint(TickContext& context, const Entity& checkpoint, Entity& hero);
/// Takes the hero out of play. The first to finish starts the clock for the others.
void reachGoal(TickContext& context, Entity& hero);

} // namespace fuseyard::platformer
