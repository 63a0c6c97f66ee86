#pragma once

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/team_components.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// The components that make something happen when a hero touches their entity. `runHeroTick` says what.
inline constexpr std::uint64_t interactableBits =
    componentBits<Item, Spring, Checkpoint, Goal, Hazard, PowerUp, TeamFlag>;

inline bool isInteractable(const Entity& entity) {
    return entity.hasAny<Item, Spring, Checkpoint, Goal, Hazard, PowerUp, TeamFlag>();
}

/// Throws the hero upwards. Releasing the jump key does not shorten that flight.
void launchFromSpring(const Spring& spring, Entity& hero);
void animateSpring(TickContext& context, Entity& spring, const Entity& hero);

/// Applies the item's effect to the hero, and hides the item until it returns.
void pickUpItem(TickContext& context, Entity& item, Entity& hero);

/// Returns the text of the sign in front of which the hero stands, or an empty text.
QString signTextAt(const Content& content, const World& world, const Entity& hero);

} // namespace fuseyard::platformer
