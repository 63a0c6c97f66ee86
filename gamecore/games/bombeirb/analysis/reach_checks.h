#pragma once

#include "gamecore/games/bombeirb/analysis/checked_map.h"

namespace fuseyard::bombeirb {

/// The cells of the spawn points that are inside a level.
std::vector<Box> spawnsOn(const Content& content, int level);

/// Reports whether a campaign can be won, how a player can spoil that, and which of its levels, keys, doors and
/// bonuses no player can get to.
void checkCampaignReach(CheckedMap& checked, bool hasPrincess, const Progress& progress);

/// Reports spawn points that are cut off from the first, or that are unfairly far from the upgrades.
void checkVersusReach(CheckedMap& checked);

} // namespace fuseyard::bombeirb
