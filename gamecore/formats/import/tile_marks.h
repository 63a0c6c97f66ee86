#pragma once

#include "gamecore/map/map.h"

namespace fuseyard {

/// What another editor's tileset says about one tile.
struct TileEvidence {
    QString kind = {}; ///< Its class.
    Properties properties = {};
    std::vector<Polygon> shapes = {}; ///< In cells from the top left of its cell.
};

/// Guesses the collision of a tile or of a value of an integer grid from its name. Returns nothing without a hint.
std::optional<Collision> collisionNamed(const QString& name);

/// Gives the tiles their collisions and shapes. `evidence` is by their numbers. Returns whether the tileset marks the
/// tiles that are solid, which says that the others are not. The tileset's own default must still be solid.
bool guessTileCollisions(Tileset& tileset, const std::map<int, TileEvidence>& evidence);

/// Makes the tiles about which `evidence` says nothing passable.
void makeUnmarkedTilesPassable(Tileset& tileset, const std::map<int, TileEvidence>& evidence);

} // namespace fuseyard
