#pragma once

#include "tests/support/drawn_game.h"

/// Races for one player with a single obstacle between the spawn point and the goal. Sizes are in tiles.
namespace fuseyard::test {

Map raceOf(const Drawing& rows);
/// The level is bottomless, and has `headroom` above its floor.
Map raceOverAGap(int width, int headroom = 16);
Map raceOverAWall(int height);
Map raceOverSpikes(int width);

} // namespace fuseyard::test
