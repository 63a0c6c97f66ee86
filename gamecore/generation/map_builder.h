#pragma once

#include "gamecore/generation/dice.h"
#include "gamecore/generation/recipe.h"
#include "gamecore/map/map.h"

/// The steps of building a map that all generators share.
namespace fuseyard::generation {

/// Returns a map without levels for a complete recipe. It has the theme's tileset, and notes the recipe in its
/// property `generated`.
Map emptyMap(const Recipe& recipe, const QString& name);

/// Returns the id of a tile of a built-in tileset, which the map gains if it lacks it. Returns 0 if it has no room.
TileValue builtinTile(Map& map, const QString& tileset, const QString& tile);

/// Returns an empty layer of scenery that shows a theme's decoration. The map gains the theme's rule set.
Layer decorationLayer(Map& map, const QString& theme, GridSize size, Dice& dice);

/// Returns the cell that holds the centre of an object.
Cell cellOfObject(const Map& map, std::span<const Prefab> prefabs, const Object& object);

} // namespace fuseyard::generation
