#pragma once

#include "gamecore/generation/dice.h"
#include "gamecore/generation/recipe.h"

namespace fuseyard::bombeirb {

/// How far a campaign has come in what it teaches. Pushing comes first, then bombing, then puzzles that grow, and the
/// last stage tests all of them.
inline constexpr int bombingStage = 1;
inline constexpr int puzzleStage = 2;
inline constexpr int lastStage = 7;

/// One level's place in a campaign.
struct PlannedLevel {
    int parent = -1;       ///< The level whose door leads to it.
    bool isClosed = false; ///< Whether that door needs a key.
    bool isSideLevel = false;
    int keys = 0;
    int stage = 0;
};

/// Returns the levels as a tree, each after its parent. The princess is on the last one.
///
/// No order of spending keys is a dead end. Each closed door on the main way has a key on the level before it, or on
/// an open side level of that. A closed side level holds one key, and so gives back what it cost. A player who has
/// collected all that is in reach therefore has a key for the next closed door of the main way.
std::vector<PlannedLevel> planCampaign(const generation::Recipe& recipe, generation::Dice& dice);

} // namespace fuseyard::bombeirb
