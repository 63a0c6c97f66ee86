#pragma once

#include "gamecore/generation/generate.h"
#include "gamecore/generation/steering.h"
#include "tests/support/suite.h"

/// What the tests of the two grid games' generators share.
namespace fuseyard::test {

generation::Recipe gridRecipe(const QString& mode, std::uint32_t seed, int difficulty);
Map generatedMap(const generation::Recipe& recipe);
/// Returns the first digits of the SHA-256 of the map's file.
QString digestOfFile(const Map& map);

/// Generates a map of each difficulty at the mode's usual, smallest and largest size, and at one whose sides are one
/// cell longer than the usual ones. Calls `judge` for each, and returns its first complaint with the recipe.
QString firstComplaint(const QString& mode, std::uint32_t seeds, const std::function<QString(const Map&)>& judge);

/// Returns the parts of a mode whose absence changes none of a few maps.
QStringList partsWithoutEffect(const QString& mode);

/// Fills a rectangle, a diamond and all but a locked block of a level, and asks for variations. Returns what went
/// wrong, such as a failure or a change outside the cells.
QString steeringComplaint(const Map& map, int level);

} // namespace fuseyard::test
