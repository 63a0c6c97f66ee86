#pragma once

#include "gamecore/map/tileset.h"

#include <QRectF>

namespace fuseyard {

/// The steps that stand in for a slanted edge are at most this many units high.
inline constexpr int slantStepHeight = 4;

/// The boxes and the slope tiles that together fill a polygon. Lengths are units.
struct PolygonCover {
    std::vector<QRectF> boxes = {};
    std::vector<std::pair<Cell, Collision>> slopes = {};
    bool hasSteps = false; ///< Whether some of the boxes form the steps of a slanted edge.
};

/// Covers the part of a polygon that lies between the top and the bottom of `bounds`.
///
/// Horizontal lines through all corners cut the polygon into trapezoids. One with upright sides is a box. One whose
/// slanted sides are floors that run from corner to corner of cells is a box with slope tiles at its ends. Any other is
/// cut into strips, each as wide as the trapezoid is in the strip's middle.
PolygonCover coverPolygon(Polygon polygon, const QRectF& bounds);

/// Joins the boxes that have the same top and bottom and that touch.
void joinBoxes(std::vector<QRectF>& boxes);

} // namespace fuseyard
