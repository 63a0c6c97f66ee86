#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/formats/merge/three_way.h"
#include "gamecore/map/map.h"

/// A tile's number depends on the `first-id` of its tileset, which two sides may have given to different tilesets.
namespace fuseyard::merge {

/// The same maps, renumbered so that each tileset has one first id in all of them, which no other tileset has in any.
/// Fails when the ids run out.
Result<ThreeWay<Map>> withCommonTileIds(const ThreeWay<Map>& maps);

/// For such maps. A tileset that one side removed conflicts with its tiles in the merged `levels`.
std::vector<MapTileset> mergeTilesets(Resolver& resolver, const ThreeWay<Map>& maps, const std::vector<Level>& levels);

} // namespace fuseyard::merge
