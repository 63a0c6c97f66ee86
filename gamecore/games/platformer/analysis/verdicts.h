#pragma once

#include "gamecore/analysis/route.h"
#include "gamecore/games/platformer/analysis/level_tour.h"

namespace fuseyard::platformer {

/// Says whether a race is impossible or only unsolved, and why. `search` began in `world`, and found no route.
Solution verdictWithoutARoute(const ContentPtr& content, const World& world, const ReachSearch& search,
                              const Progress& progress);
/// Says the same of an adventure whose tour found no win.
Solution verdictWithoutATour(const Content& content, const LevelTour& tour, const Progress& progress);

} // namespace fuseyard::platformer
