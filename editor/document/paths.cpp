#include "editor/document/paths.h"

#include "editor/document/objects.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/path.h"

#include <QLineF>

namespace fuseyard {
namespace {

double outlineLength(const MoverRoute& route) {
    const QPolygonF outline = route.outline();
    double length = 0;
    for (qsizetype index = 1; index < outline.size(); ++index)
        length += QLineF(outline[index - 1], outline[index]).length();
    return length;
}

Vec nearestPathPoint(QPointF point) {
    const auto nearest = [](double units) {
        return Fixed::units(std::clamp(qRound(units), -Path::farthest, Path::farthest));
    };
    return {nearest(point.x()), nearest(point.y())};
}

void scaleTravelTicks(const Document& document, Object& object, double factor) {
    const Fields fields = Mover::fields();
    const FieldInfo& field = *findNamed(fields, QLatin1String("travel-ticks"));
    const double ticks = entityOf(document, object).get<Mover>().travelTicks * factor;
    setObjectProperty(document, object, field.name,
                      QString::number(qRound(std::clamp<double>(ticks, field.least, field.most))));
}

} // namespace

QPolygonF MoverRoute::outline() const {
    QPolygonF outline = points;
    if (loops)
        outline << points.front();
    return outline;
}

std::optional<MoverRoute> moverRouteOf(const Document& document, const Object& object) {
    const Archetype* archetype = findNamed(document.catalogue(), object.prefab);
    if (!archetype || !archetype->entity.has<Mover>())
        return std::nullopt;
    const Mover mover = entityOf(document, object).get<Mover>();
    const std::optional<Path> path = mover.path != 0 ? Path::parse(fieldText(document, object, "path")) : std::nullopt;
    MoverRoute route{.points = {}, .loops = path && mover.loops};
    for (const Vec point : path ? path->points() : std::vector{Vec(), Vec{mover.travelX, mover.travelY}})
        route.points << QPointF(point.x.toDouble(), point.y.toDouble());
    return route;
}

void setMoverRoute(const Document& document, Object& object, const QPolygonF& points) {
    Q_ASSERT(points.size() >= 2);
    const std::optional<MoverRoute> before = moverRouteOf(document, object);
    if (!before || points.size() - 1 > Path::mostPoints)
        return;
    std::vector<Vec> offsets;
    for (const QPointF point : points.sliced(1))
        offsets.push_back(nearestPathPoint(point));
    if (offsets.size() == 1) {
        setObjectProperty(document, object, "path", {});
        setObjectProperty(document, object, "loops", "false");
        setObjectProperty(document, object, "travel-x", formatNumber(offsets.front().x.toDouble()));
        setObjectProperty(document, object, "travel-y", formatNumber(offsets.front().y.toDouble()));
    } else {
        object.properties.erase("travel-x");
        object.properties.erase("travel-y");
        setObjectProperty(document, object, "path", Path(offsets).toString());
    }
    const std::optional<MoverRoute> after = moverRouteOf(document, object);
    const bool involvesPath = points.size() > 2 || before->points.size() > 2;
    if (after && involvesPath && outlineLength(*before) > 0)
        scaleTravelTicks(document, object, outlineLength(*after) / outlineLength(*before));
}

} // namespace fuseyard
