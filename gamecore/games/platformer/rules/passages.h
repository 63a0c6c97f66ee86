#pragma once

#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// Returns the entity at the other end of a door, on any level, or null if the door leads nowhere.
const Entity* otherEndOf(const World& world, const Entity& door);

/// Whether the hero stands so that pressing Up would take it through the door.
bool isAtDoor(const Entity& hero, const Entity& door);

/// Sends the hero through a teleporter that it has entered, or a door in front of which it pressed Up. `candidates` has
/// at least the teleporters and the doors of its level.
void usePassages(TickContext& context, std::span<Entity* const> candidates, Entity& hero);

/// Stands the hero at rest at the foot of `exit`, which must be on the level in play.
void comeOutAt(TickContext& context, Entity& hero, const Entity& exit);

} // namespace fuseyard::platformer
