#pragma once

#include "gamecore/games/bombeirb/generation/board_sketch.h"
#include "gamecore/games/bombeirb/generation/campaign_plan.h"

namespace fuseyard::bombeirb {

/// What the rest of a campaign asks of one level.
struct LevelBrief {
    int level = 0;
    int score = 0;                        ///< The measured difficulty to aim at.
    Direction heading = Direction::Right; ///< The way in which players walk into it.
};

/// A proposed level of a campaign.
struct ProposedLevel {
    BoardSketch board;
    Cell entrance; ///< The cell of the start, or of the door back.
    int score = 0;
    int puzzles = 0;
    std::map<int, Direction> headings = {}; ///< The way in which players leave it, by the level that they go to.
};

/// Proposes a level with the doors and keys that the plan gives it. Of several candidates, it takes the one that is
/// closest to the brief's score and has the puzzle that its stage calls for. Returns nothing if the doors and keys fit
/// into none.
std::optional<ProposedLevel> proposeCampaignLevel(const std::vector<PlannedLevel>& plan, const LevelBrief& brief,
                                                  const generation::Recipe& recipe, generation::Dice& dice);

} // namespace fuseyard::bombeirb
