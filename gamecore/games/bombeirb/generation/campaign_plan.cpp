#include "gamecore/games/bombeirb/generation/campaign_plan.h"

#include "gamecore/games/bombeirb/generation/board_sketch.h"

namespace fuseyard::bombeirb {

using namespace generation;

namespace {

/// Side levels come after the first lessons, and never next to each other.
std::set<int> chooseSideLevels(const Recipe& recipe, Dice& dice) {
    constexpr int leastForOne = 4;
    constexpr int leastForTwo = 7;
    const bool haveRewards = recipe.allows(part::keys.name) || recipe.allows(part::bonuses.name);
    if (recipe.levels < leastForOne || !haveRewards || !recipe.allows(part::sideLevels.name))
        return {};
    if (recipe.levels < leastForTwo || dice.chance(40))
        return {dice.between(2, recipe.levels - 2)};
    const int first = dice.between(2, 3);
    return {first, dice.between(first + 2, recipe.levels - 2)};
}

} // namespace

std::vector<PlannedLevel> planCampaign(const Recipe& recipe, Dice& dice) {
    constexpr int closedPercent = 80;
    const bool hasKeys = recipe.allows(part::keys.name);
    const std::set<int> sideLevels = chooseSideLevels(recipe, dice);
    std::vector<PlannedLevel> levels{{.stage = recipe.levels == 1 ? lastStage : 0}};
    int hub = 0;
    for (int index = 1; index < recipe.levels; ++index) {
        PlannedLevel level{
            .parent = hub, .isSideLevel = sideLevels.contains(index), .stage = index * lastStage / (recipe.levels - 1)};
        PlannedLevel& previous = levels.back();
        if (level.isSideLevel) {
            level.isClosed = hasKeys && dice.chance(50);
            level.keys = int{hasKeys};
        } else {
            const bool isLast = index == recipe.levels - 1;
            level.isClosed = hasKeys && (previous.isSideLevel || isLast || (index > 1 && dice.chance(closedPercent)));
            const bool isKeyOnSideLevel = previous.isSideLevel && !previous.isClosed;
            at(levels, hub).keys += int{level.isClosed && !isKeyOnSideLevel};
            hub = index;
        }
        levels.push_back(level);
    }
    return levels;
}

} // namespace fuseyard::bombeirb
