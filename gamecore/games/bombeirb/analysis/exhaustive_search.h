#pragma once

#include "gamecore/analysis/route.h"
#include "gamecore/games/bombeirb/analysis/level_grid.h"

namespace fuseyard::bombeirb {

/// What `searchExhaustively` found.
struct ExhaustiveResult {
    /// The moves that win, if any do. Each is a step or laying a bomb, and `Actions::None` lets the oldest bomb
    /// explode.
    std::optional<std::vector<Actions>> moves;
    bool complete = true; ///< If it is false, the budget ended the search, and nothing is proved.
    /// The boxes that the player stood next to and never got past, in the order of their levels.
    std::vector<LevelCell> blockingBoxes = {};
};

/// Tries everything that a solo player can do, breadth first. It uses the real rules, but without monsters, scripts or
/// time.
///
/// Without monsters, only three kinds of event change a world: a step, laying a bomb, and an explosion. All fuses are
/// equally long, so bombs explode in the order in which they were laid. The search therefore lets the player choose
/// when the oldest bomb explodes. Every real game is one such order of events, and the search also allows orders that
/// no player is fast enough for. It is generous about damage too: flames are gone before the next step, and a bomb that
/// could explode while the player is invulnerable does no harm. So if a complete search finds no win, the campaign
/// cannot be won. A win that it does find must be confirmed with `playInRealTime`.
ExhaustiveResult searchExhaustively(const Content& content, const World& start, int mostStates,
                                    const Progress& progress);

/// Plays the moves of a search under the full rules. Returns the inputs if they win.
std::optional<InputScript> playInRealTime(const Content& content, const World& start, std::span<const Actions> moves);

} // namespace fuseyard::bombeirb
