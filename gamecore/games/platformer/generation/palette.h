#pragma once

#include "gamecore/games/platformer/generation/sketch.h"

namespace fuseyard::platformer::generation {

/// Whether the level is made of a designer's own tiles, among which there is no slope. A built-in one would stand out.
bool lacksOwnSlopes(const Map& map, int level);

/// Writes the drawn cells and the props of a sketch into a level, in place of all tiles that those cells had.
///
/// It uses the level's own tiles and layers where it has some for a material. For the other materials it takes the
/// built-in tileset that the level is made of, or else `fallbackTileset`, and adds the layers that it needs.
void paintSketch(Map& map, int level, const Sketch& sketch, const QString& fallbackTileset, Dice& dice);

} // namespace fuseyard::platformer::generation
