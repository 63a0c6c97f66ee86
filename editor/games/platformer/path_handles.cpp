#include "editor/games/platformer/path_handles.h"

#include "editor/document/objects.h"
#include "editor/document/paths.h"
#include "gamecore/base/path.h"
#include "gamecore/base/text.h"

#include <QLineF>

namespace fuseyard::platformer {
namespace {

/// `origin` is the centre of the object, from which the points count.
Handle pointHandle(const Document& document, QPointF origin, const QPolygonF& points, qsizetype index) {
    const auto move = [&document, origin, points, index](Object& object, QPointF to) {
        QPolygonF changed = points;
        changed[index] = to - origin;
        setMoverRoute(document, object, changed);
    };
    Handle handle{.position = origin + points[index], .anchor = origin + points[index - 1], .moveTo = move};
    // The far end of a plain trip has no other points to line up with.
    if (points.size() == 2)
        return handle;
    handle.gridOrigin = origin;
    handle.hint = phrase("Drag to move, right-click to delete");
    handle.remove = [&document, points, index](Object& object) {
        QPolygonF changed = points;
        changed.remove(index);
        setMoverRoute(document, object, changed);
    };
    return handle;
}

/// The new point gets that index. The handle is at `offset` from `origin`.
Handle newPointHandle(const Document& document, QPointF origin, const QPolygonF& points, qsizetype index,
                      QPointF offset) {
    const auto insert = [&document, origin, points, index](Object& object, QPointF to) {
        QPolygonF changed = points;
        changed.insert(index, to - origin);
        setMoverRoute(document, object, changed);
    };
    return {.position = origin + offset,
            .anchor = origin + offset,
            .moveTo = insert,
            .addsPoint = true,
            .gridOrigin = origin,
            .hint = phrase("Drag to add a point to the path")};
}

/// Returns the place that lies a little beyond the last point.
QPointF beyondTheEnd(const QPolygonF& points) {
    QLineF last(points[points.size() - 2], points.back());
    if (last.isNull())
        return points.back() - QPointF(0, unitsPerTile);
    last.setLength(last.length() + unitsPerTile);
    return last.p2();
}

} // namespace

std::vector<Handle> pathHandles(const Document& document, const Object& object) {
    const std::optional<MoverRoute> route = moverRouteOf(document, object);
    if (!route)
        return {};
    const QRectF box = boundsOf(document, object);
    const QPolygonF& points = route->points;
    std::vector<Handle> handles;
    for (qsizetype index = 1; index < points.size(); ++index)
        handles.push_back(pointHandle(document, box.center(), points, index));
    if (points.size() > Path::mostPoints)
        return handles;
    const QPolygonF outline = route->outline();
    for (qsizetype index = 1; index < outline.size(); ++index) {
        const QPointF halfway = QLineF(outline[index - 1], outline[index]).center();
        // A handle on the object would be in the way of moving it.
        if (!box.contains(box.center() + halfway))
            handles.push_back(newPointHandle(document, box.center(), points, index, halfway));
    }
    if (!route->loops && points.size() > 1)
        handles.push_back(newPointHandle(document, box.center(), points, points.size(), beyondTheEnd(points)));
    return handles;
}

} // namespace fuseyard::platformer
