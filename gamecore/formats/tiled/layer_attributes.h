#pragma once

#include "gamecore/formats/tiled/xml_tree.h"
#include "gamecore/map/level.h"

namespace fuseyard::tiled {

/// What a layer comes to, together with the groups around it.
struct LayerAttributes {
    Offset offset = {}; ///< From the file's coordinates to the level's.
    double opacity = 1;
    double parallax = 1;
    bool visible = true;
    bool locked = false;

    /// That of a layer or group inside this one.
    LayerAttributes combinedWith(Node node) const;
};

/// Of a layer or group, in a file whose cell `origin` is the level's first. Of the map itself, for that alone.
LayerAttributes effectiveAttributesOf(Node node, Cell origin, GridSize tilePixels);

/// From the place that Tiled gives an object to its top left corner. An empty alignment is a tile's usual one.
Offset cornerShift(const Object& object, const QString& alignment);

/// `value - shift`, without the digits that only rounding put there.
double unshifted(double value, double shift);

} // namespace fuseyard::tiled
