#pragma once

#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/combat.h"

namespace fuseyard::platformer {

/// Whether an enemy in `box` would still have ground under its front edge after one more step.
bool hasFloorAhead(const Terrain& terrain, const Box& box, int side, Fixed stride);

/// Returns the area that an enemy's box covers on its patrol.
Box patrolAreaOf(const Entity& enemy);
/// Whether a step would take an enemy out of its range. One that was knocked out of it moves freely until it is back.
bool leavesPatrolArea(const Entity& enemy, Fixed step);
/// Returns the hero in `area` who is nearest to the enemy sideways, or null.
const Entity* nearestHeroIn(const Fighters& fighters, const Box& area, const Entity& enemy);

void turnRound(Body& body);
/// Turns an enemy to a hero. One with a shield turns only after its delay. Returns whether it faces the hero.
bool turnTo(Tick now, Entity& enemy, const Entity& hero);

/// These three choose an enemy's velocity for one tick, and do not move it.
void walk(TickContext& context, const Terrain& terrain, const Fighters& fighters, Entity& entity);
void hop(TickContext& context, const Terrain& terrain, const Fighters& fighters, Entity& entity);
void fly(TickContext& context, const Fighters& fighters, Entity& entity);

} // namespace fuseyard::platformer
