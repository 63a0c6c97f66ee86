#pragma once

#include "gamecore/games/platformer/components.h"
#include "gamecore/physics/terrain.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// Says which of several equally crowded spawn points a hero takes.
enum class SpawnChoice : std::uint8_t { First, Random };

/// Makes a hero forget its checkpoints, and respawn at the entity `place`, or at a spawn point if that is 0.
void setReturnPoint(Hero& hero, EntityId place);

/// Brings a hero to life with full health and the starting ammunition. It appears at its checkpoint if it has one, and
/// otherwise at the least crowded spawn point of its team.
void spawnHero(TickContext& context, const Terrain& terrain, Entity& hero, SpawnChoice choice);

/// Stands a body at the bottom centre of `place`, or at the nearest point where it fits.
void placeHero(const Terrain& terrain, Body& body, const Box& place);

/// Starts the taunt animation when the player asks for it. Any other input ends it.
void updateTaunt(TickContext& context, Entity& hero);

} // namespace fuseyard::platformer
