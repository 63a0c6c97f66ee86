#pragma once

#include "gamecore/formats/tiled/xml_tree.h"
#include "gamecore/map/level.h"

namespace fuseyard::tiled {

/// The attributes of a layer as they take effect: combined with those of the groups around it.
struct LayerAttributes {
    Offset offset = {}; ///< It leads from the file's coordinates to the level's.
    double opacity = 1;
    double parallax = 1;
    bool visible = true;
    bool locked = false;
    double parallaxY = 1;
    std::uint32_t tint = LayerStyle::noTint;
    BlendMode blend = BlendMode::Normal;

    /// Returns the attributes of a layer or group that lies inside the one which these belong to.
    LayerAttributes combinedWith(Node node) const;
};

/// `node` is a layer, a group or the map itself. `origin` is the position in the file of the level's first cell.
LayerAttributes effectiveAttributesOf(Node node, Cell origin, GridSize tilePixels);

/// Sets a figure's anchor from a tileset's "objectalignment". The default for tile objects is the bottom left.
void setAnchor(Figure& figure, const QString& alignment);

/// Returns `value - shift` without the digits that only rounding put there, so that an unmoved object keeps its text.
double unshifted(double value, double shift);

} // namespace fuseyard::tiled
