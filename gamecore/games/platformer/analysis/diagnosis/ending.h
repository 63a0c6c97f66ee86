#pragma once

#include "gamecore/games/platformer/analysis/diagnosis/obstruction.h"

namespace fuseyard::platformer {

/// The proof that an adventure cannot be won, with what is in the way.
struct NoEnding {
    Obstruction obstruction;
    int level = 0;
    Box place = {}; ///< The exit that cannot be reached. It is empty if there is none to blame.
};

/// Returns nothing unless it is proven that no character can get from the first level to a goal that wins.
///
/// It bounds each level with what players may bring there, and adds the exits, keys, abilities and levers that they may
/// then reach, until nothing is left to add. Any real play is a chain of such steps, so it stays within the result.
std::optional<NoEnding> proveNoEnding(const Content& content, const Progress& progress);

/// Whether it is proven that players who begin the content's first level cannot win without `missed`, whatever else
/// they have found. `missed` is the box of an object on `earlierLevel`, to which nothing may lead back.
bool cannotEndWithout(const Content& content, int earlierLevel, const Box& missed, const Progress& progress);

} // namespace fuseyard::platformer
