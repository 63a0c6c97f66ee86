#pragma once

#include "gamecore/analysis/validation_report.h"
#include "gamecore/games/platformer/analysis/level_tour.h"

namespace fuseyard::platformer {

/// Does the work of `Reach::afterTileEdit`. `visits` are those of one level of `checked`, and have no searches.
///
/// It searches from the same starts, with a `MoveCache` for each visit. In an adventure it takes the other levels to
/// lead here as they did before.
std::shared_ptr<const Reach> searchAfterTileEdit(const Content& checked, std::vector<LevelVisit> visits, const Map& map,
                                                 std::unique_ptr<Reach::Cache>& cache, const Progress& progress);

} // namespace fuseyard::platformer
