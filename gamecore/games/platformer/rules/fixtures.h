#pragma once

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/combat.h"

/// What is built into a level: platforms, items, springs, checkpoints and the goal.
namespace fuseyard::platformer {

/// Where a moving platform is at a tick.
Box platformBox(const Entity& platform, Tick now);
/// Moves the moving platforms, and whoever stands on them.
void movePlatforms(TickContext& context);
/// The part of `touchFixtures` that moves one hero.
void touchSprings(TickContext& context, Entity& hero);

void touchFixtures(TickContext& context, const Fighters& fighters);

/// How far a platform that moves from `before` to `after` takes a body along; nothing unless it stands on it.
std::optional<Vec> carriage(const Body& body, const Box& before, const Box& after);
void carry(const Terrain& terrain, Body& body, Vec travel);
void launch(const Spring& spring, Entity& hero);

} // namespace fuseyard::platformer
