#pragma once

#include "gamecore/analysis/validator.h"

/// The checks, for every game, that all that a map names does exist.
namespace fuseyard {

/// Reports missing tilesets, images, backdrops and music, and files that are together too large.
void checkArtAndMusic(Validator& validator);
/// Reports settings that do not exist.
void checkSettings(Validator& validator);
/// Reports the tiles of a layer that no tileset has.
void checkTiles(Validator& validator, int level, int layer);
/// Reports the objects of a level that have an unknown prefab, or a property with a wrong value.
void checkObjects(Validator& validator, int level);

} // namespace fuseyard
