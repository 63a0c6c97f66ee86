#pragma once

#include "gamecore/analysis/route.h"

/// Judges Bombeirb campaigns by trying every input in every tick under the full rules.
namespace fuseyard::test {

/// Returns settings with times so short that brute force can end.
Properties bruteForceSettings(int lives);

/// Returns all that tells a world of a campaign without monsters from another that plays on differently.
QString campaignStateOf(const World& world);

/// Says whether one player can win from `start`. Returns `Unknown` if there are too many states.
Solution::Verdict bruteForce(const Content& content, const World& start);

} // namespace fuseyard::test
