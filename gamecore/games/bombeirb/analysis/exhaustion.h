#pragma once

#include "gamecore/analysis/route.h"

namespace fuseyard::bombeirb {

/// Tries everything that player 1 can do, with the real rules but without monsters, scripts or time: a bomb waits
/// until the player is ready for it. That allows more than the rules do, so when nothing wins here, nothing does.
struct Exhaustion {
    /// Holding nothing stands for letting the oldest bomb explode.
    std::optional<std::vector<Actions>> deeds;
    bool whole = true; ///< Else the budget ended it.
    /// By level, the boxes that the player stood next to and never got past.
    std::vector<std::pair<int, Cell>> barriers = {};
};

Exhaustion exhaust(const Content& content, const World& start, int mostStates, const Progress& progress);

/// The inputs that do those deeds in real time, if they win so.
std::optional<InputScript> perform(const Content& content, const World& start, std::span<const Actions> deeds);

} // namespace fuseyard::bombeirb
