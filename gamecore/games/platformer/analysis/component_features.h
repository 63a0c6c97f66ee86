#pragma once

#include "gamecore/games/platformer/analysis/mechanics.h"
#include "gamecore/games/platformer/mechanism_components.h"

/// What each kind of object adds to the upper bound of a hero's reach. The table in mechanics.cpp names these, and
/// component_features.cpp derives them.
namespace fuseyard::platformer {

void addHeroAbilities(const BoundSources& sources, BoundFeatures& features);
void addPowerUps(const BoundSources& sources, BoundFeatures& features);
void addSpawnPoints(const BoundSources& sources, BoundFeatures& features);
void addBlocks(const BoundSources& sources, BoundFeatures& features);
void addPlatforms(const BoundSources& sources, BoundFeatures& features);
void addSprings(const BoundSources& sources, BoundFeatures& features);
void addCheckpoints(const BoundSources& sources, BoundFeatures& features);
void addTeleporters(const BoundSources& sources, BoundFeatures& features);
void addDoors(const BoundSources& sources, BoundFeatures& features);
void addHazards(const BoundSources& sources, BoundFeatures& features);
void addEnemies(const BoundSources& sources, BoundFeatures& features);
void addItems(const BoundSources& sources, BoundFeatures& features);

/// Whether a lever or a plate on the level flips the on/off blocks of that colour.
bool isFlipped(const Content& content, int level, Colour colour);

} // namespace fuseyard::platformer
