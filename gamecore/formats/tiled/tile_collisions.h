#pragma once

#include "gamecore/formats/import/tile_marks.h"
#include "gamecore/formats/tiled/xml_tree.h"

namespace fuseyard::tiled {

/// Returns what a <tileset> says about the collisions of its tiles, by their numbers. `tileset` was read from it.
std::map<int, TileEvidence> tileEvidenceIn(Node node, const Tileset& tileset, const Map& map);

/// Gives the tiles the collisions that release 1.0 guessed.
void guessCollisionsOfFirstRelease(Node node, Tileset& tileset);

} // namespace fuseyard::tiled
