#pragma once

#include "gamecore/games/topdown/rules/waves.h"
#include "gamecore/generation/generator.h"

/// Measures top-down levels. docs/generating.md explains the figures.
namespace fuseyard::topdown {

/// Returns the cells that routes may use as play begins. It has no size if the map cannot be played at all.
generation::CellSet walkableCellsOf(const Map& map, int level);

/// What each percent of a player's health that a missile takes adds to an arena's score.
inline constexpr int scorePerDamage = 20;
/// Measures how exposed the players are, from how far they can be seen, the damage of a hit and the repair kits.
generation::Rating rateArena(const Map& map, int level);

/// A defence's score counts this many waves, and gains a point for each `healthPerScore` of their mean health.
inline constexpr int wavesRated = 6;
inline constexpr int healthPerScore = 6;
/// What a trap takes from a defence's score, and what a monster that is there from the start adds to it.
inline constexpr int scorePerHelper = 8;
/// Measures the waves and their pace, and the number, the length and the narrowest places of the monsters' routes.
generation::Rating rateDefence(const Map& map, int level);

/// Returns the weight, in percent, of waves whose monsters come out at that interval. It is 100 for the usual one.
int pacePercentOf(Tick releaseTicks);
/// Returns the health of one monster of each kind.
Wave monsterHealthOf(const Map& map);

} // namespace fuseyard::topdown
