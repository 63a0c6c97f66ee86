#pragma once

#include "editor/document/document.h"

#include <QPolygonF>

/// The way of an object that has a `Mover`. The map stores a single point as `travel-x` and `travel-y`, and several as
/// `path`.
namespace fuseyard {

/// The points that an object passes, in units from its own place, which is the first of them.
struct MoverRoute {
    QPolygonF points;
    bool loops = false;

    /// Returns the points, with the first one again at the end of a loop.
    QPolygonF outline() const;
};

/// Returns nothing for an object that does not move.
std::optional<MoverRoute> moverRouteOf(const Document& document, const Object& object);
/// `points` are like those of a route, and at least two. An object that has or gets a path keeps its speed.
void setMoverRoute(const Document& document, Object& object, const QPolygonF& points);

} // namespace fuseyard
