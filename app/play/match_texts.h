#pragma once

#include "gamecore/rules/mode.h"

namespace fuseyard {

/// Returns the words with which a map that was won ends, if it has any.
QString endingOf(const Content& content, const World& world);
/// Returns what stands in large letters over a game in play, such as its countdown.
QString bannerOf(const Mode& mode, const World& world);
/// Returns the title of the results.
QString headlineOf(const Mode& mode, const World& world, const Standings& standings);

} // namespace fuseyard
