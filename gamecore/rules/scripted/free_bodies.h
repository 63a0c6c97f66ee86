#pragma once

#include "gamecore/rules/scripted/script_host.h"

namespace fuseyard {

/// Pairs of entities that touch, each with the lower id first. The id 0 stands for a wall.
using Contacts = std::vector<std::pair<EntityId, EntityId>>;

/// Moves the entities with Physics that the rules do not move, and then lets those that have a mass push each other.
/// Returns what each of them ran into.
Contacts moveFreeBodies(TickContext& context, ScriptHost& host);

} // namespace fuseyard
