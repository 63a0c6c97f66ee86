#pragma once

#include "gamecore/map/level.h"

/// How the figures of another editor are placed and ordered when they are drawn.
namespace fuseyard {

/// The largest parallax of a layer, in either direction.
inline constexpr double largestParallax = 100;
inline constexpr int largestTextPixels = 4096;

/// Returns the offset from an object's top left corner to the anchor of its figure, which it is rotated with.
Offset anchorOffsetOf(const Object& object);

/// Sorts indices into `Level::objects` from back to front: by object layer, and within each as that layer says.
void sortForDrawing(const Level& level, std::vector<int>& indices);

/// Whether the object is drawn as the tile that it had in another editor, although it has a prefab.
bool keepsItsTile(const Object& object);

} // namespace fuseyard
