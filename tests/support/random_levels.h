#pragma once

#include "gamecore/replay/input_script.h"
#include "tests/support/drawn_game.h"

namespace fuseyard::test {

/// Returns a race with a spawn point on the left, a goal on the right, and ledges, slopes, spikes, springs, platforms
/// and items scattered between them.
Map randomCourse(Random& random, GridSize size);

/// Returns a race with few places to stand on, so that much is out of reach. Over many seeds it has every tile, also
/// flipped and behind another, every object, on the grid and off it, and every setting, from its least to far above the
/// usual.
Map randomSparseRace(Random& random, GridSize size);

/// Returns a race of 14 by 9 cells with the usual settings, a floor to start on, a goal, and a few of any tiles and
/// objects.
Map randomSmallRace(Random& random);

/// Returns a race of plain tiles and coins in the manner of other platformers: hills, gaps, pillars, ledges and low
/// roofs. It is played with a jump speed of 10 and without specials, so that many such races cannot be won.
Map randomPlainRace(Random& random, GridSize size);

/// Takes from the characters' specials all that can move them.
void disarmSpecials(Map& map);

/// Returns a race, or with several levels an adventure, that is crowded with ladders, water, moving floors, dangers,
/// passages, abilities and mechanisms. It has no enemies.
Map randomPuzzles(Random& random, int levels, GridSize size);

/// Returns a Bombeirb campaign of boxes, stones, keys, bonuses and doors, with a start on the first and a princess on
/// the last.
Map randomCampaign(Random& random, int levels, GridSize size, bool monsters = false);

/// Plays a route through `step`, and returns the world after it.
World replay(const Content& content, World world, const InputScript& inputs);

} // namespace fuseyard::test
