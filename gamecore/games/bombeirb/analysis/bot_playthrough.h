#pragma once

#include "gamecore/analysis/route.h"

namespace fuseyard::bombeirb {

/// Lets the best bot play a campaign from `start`, which is a world from `soloWorld` or a later one. When the bot loses
/// a life or gets stuck, the game goes back to a checkpoint and the bot plays on with a new seed. The more often it
/// fails without getting further, the further back it may go.
///
/// Returns the inputs of a win, or nothing if `budget` is used up. A tick costs about one unit for each entity.
std::optional<InputScript> playWithBacktracking(const Content& content, const World& start, std::int64_t budget,
                                                const Progress& progress);

} // namespace fuseyard::bombeirb
