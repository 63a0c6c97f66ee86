#pragma once

#include "gamecore/analysis/route.h"

namespace fuseyard::platformer {

/// Finds inputs with which a character wins a race or an adventure alone, or proves that none can. It tries the
/// characters in their order, and with the first also a search in which the map's scripts run.
///
/// `Solved` always means that the inputs have won the real game, and `Impossible` that the upper bound of every
/// character leaves out every way to win.
Solution solveForOnePlayer(const ContentPtr& content, std::uint32_t seed, const Progress& progress);

} // namespace fuseyard::platformer
