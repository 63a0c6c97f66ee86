#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/formats/merge/three_way.h"
#include "gamecore/map/map.h"

/// A tile's number depends on the `first-id` of its tileset, which two sides may have given to different tilesets.
namespace fuseyard::merge {

/// Returns the maps renumbered, so that each tileset has the same first id in all three and no two tilesets overlap.
/// Fails if the ids run out.
Result<ThreeWay<Map>> withCommonTileIds(const ThreeWay<Map>& maps);

/// The maps must come from `withCommonTileIds`. Removing a tileset conflicts with using its tiles in the merged
/// `levels`.
std::vector<MapTileset> mergeTilesets(Resolver& resolver, const ThreeWay<Map>& maps, const std::vector<Level>& levels);

} // namespace fuseyard::merge
