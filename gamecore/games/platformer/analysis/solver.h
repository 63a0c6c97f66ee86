#pragma once

#include "gamecore/analysis/route.h"

namespace fuseyard::platformer {

/// Finds inputs with which a character wins a race or an adventure alone, or proves that none can. It tries the
/// characters in their order, and then a search with the map's scripts running.
///
/// `Solved` always means that the inputs have won the real game, and `Impossible` that the upper bound of every
/// character leaves out every way to win.
Solution solveForOnePlayer(const ContentPtr& content, std::uint32_t seed, const Progress& progress);

} // namespace fuseyard::platformer
