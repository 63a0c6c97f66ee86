#pragma once

#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard::platformer {

/// Which to take among the least crowded spawn points.
enum class SpawnChoice : std::uint8_t { First, Random };

/// Brings a hero to life, at its checkpoint or a spawn point, with full health and the starting ammunition.
void enterHero(TickContext& context, const Terrain& terrain, Entity& hero, SpawnChoice choice);

/// Moves and arms one hero, as far as a client can know it.
void predictHero(TickContext& context, const Terrain& terrain, Entity& entity);

/// Moves, arms and revives every hero.
void moveHeroes(TickContext& context, const Terrain& terrain);

/// Puts a body on a spawn or a checkpoint, or as near as it fits.
void standHero(const Terrain& terrain, Body& body, const Box& place);

} // namespace fuseyard::platformer
