#pragma once

#include "gamecore/formats/tiled/xml_tree.h"
#include "gamecore/map/map.h"

#include <set>

/// Tiled can move any layer by an offset, while tiles collide only on the grid. So the cells of solid layers are moved
/// to where Tiled draws them when a map is read, and back when it is written.
namespace fuseyard::tiled {

/// A layer with this metadata is solid, and has an offset that Fuseyard ignored when it wrote the file.
inline constexpr auto ignoredOffsetMetadata = "ignored-offset";

/// The root has this attribute if the level was aligned.
inline constexpr auto alignedMark = "fuseyard-aligned";

/// Moves the cells of the level's solid layers by their offsets, apart from the layers with the `ignored` round-trip
/// ids. The level grows if they need the room. If the largest of them lies between cells, everything else is moved by
/// the difference, so that objects stand on it as they did. What was done is noted in the tree.
void alignSolidLayers(Node root, Level& level, GridSize tilePixels, const std::set<int>& ignored, Warnings& warnings);

/// Takes that back. If the level was resized since, or painted where its layers did not reach in the file, it stays
/// aligned, which looks the same in Tiled.
Map withOffsetsRestored(Map map, Node root);

} // namespace fuseyard::tiled
