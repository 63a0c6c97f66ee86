#pragma once

#include "gamecore/analysis/route.h"
#include "gamecore/games/bombeirb/analysis/level_grid.h"
#include "gamecore/script/api_usage.h"

namespace fuseyard::bombeirb {

/// The powers with which a script can get a player further than the room graph allows. A new monster counts, because it
/// may change where a player arrives.
inline constexpr script::Powers roomChangingPowers =
    script::Power::Teleports | script::Power::SetsTiles | script::Power::ChangesMovers;
/// The powers with which a script can let players win a campaign that has no princess.
inline constexpr script::Powers winningPowers = script::Power::Wins | script::Power::SetsTiles;

/// Whether a campaign can be won, with what a check needs in order to point at the cause.
struct CampaignResult {
    Solution solution;
    std::optional<LevelCell> obstacle = {}; ///< What makes it impossible.
    bool lacksKeys = false;
};

/// A quick search is for a map that is being edited. A thorough one has ten times the budget.
enum class SearchEffort : std::uint8_t { Quick, Thorough };

/// Decides whether one player can win a campaign. It tries three methods, the cheapest first:
///
/// 1. `RoomGraph` can prove that the walls, doors and keys alone make it impossible.
/// 2. `playWithBacktracking` can find a win under the full rules.
/// 3. `searchExhaustively` can find a win that needs a trick, or prove that the boxes make it impossible.
///
/// A win is always one that was played. A proof is withdrawn if the map's scripts can do something that it leaves out.
CampaignResult solveCampaign(const Content& content, std::uint32_t seed, SearchEffort effort, const Progress& progress);

} // namespace fuseyard::bombeirb
