#include "gamecore/map/implied.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/map/assets.h"

#include <cmath>
#include <numbers>

namespace fuseyard {
namespace {

std::optional<Polygon> parsePoints(const QString& text) {
    Polygon points;
    for (const QString& point : text.split(u' ', Qt::SkipEmptyParts)) {
        const std::optional<double> x = parseNumber(point.section(u',', 0, 0));
        const std::optional<double> y = parseNumber(point.section(u',', 1));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > limits::coordinate)
            return std::nullopt;
        points.emplace_back(*x, *y);
    }
    return points;
}

/// Returns four corners for each quarter of an ellipse with those radii, which are set into the corners of `box`.
Polygon roundedCorners(const QRectF& box, QSizeF radii) {
    constexpr int corners = 16;
    const QRectF centres = box.adjusted(radii.width(), radii.height(), -radii.width(), -radii.height());
    Polygon points;
    for (int index = 0; index < corners; ++index) {
        const double angle = (index + 0.5) * 2 * std::numbers::pi / corners;
        const QPointF way(std::cos(angle), std::sin(angle));
        points.emplace_back((way.x() > 0 ? centres.right() : centres.left()) + way.x() * radii.width(),
                            (way.y() > 0 ? centres.bottom() : centres.top()) + way.y() * radii.height());
    }
    return points;
}

Polygon unplacedCornersOf(const Object& object) {
    const QString& shape = object.figure.shape;
    const QRectF box(0, 0, object.width, object.height);
    if (shape == u"polygon" || shape == u"polyline")
        return parsePoints(object.figure.detail).value_or(Polygon());
    if (shape == u"ellipse")
        return roundedCorners(box, box.size() / 2);
    if (shape == u"capsule")
        return roundedCorners(box, QSizeF(1, 1) * std::min(box.width(), box.height()) / 2);
    return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

} // namespace

std::optional<Collision> findCollision(const QString& name) {
    for (int index = 0; index < countOf(collisionNames); ++index)
        if (name == QLatin1String(at(collisionNames, index)))
            return static_cast<Collision>(index);
    return std::nullopt;
}

QString nameOfCollision(Collision collision) {
    return at(collisionNames, static_cast<int>(collision));
}

std::optional<Collision> areaCollisionOf(const Object& object) {
    if (!object.prefab.isEmpty() || object.figure.implied.empty())
        return std::nullopt;
    return findCollision(propertyOf(object.figure.implied, implied::area));
}

bool isUnseen(const Object& object) {
    return !object.figure.implied.empty() && object.figure.implied.contains(implied::unseen);
}

bool keepsFigureSize(const Object& object) {
    return !object.figure.implied.empty() && object.figure.implied.contains(implied::size);
}

Properties effectivePropertiesOf(const Object& object) {
    Properties properties = object.properties;
    for (const auto& [key, value] : object.figure.implied) {
        if (value.isEmpty())
            properties.erase(key);
        else
            properties[key] = value;
    }
    return properties;
}

Polygon cornersOf(const Object& object) {
    const double angle = object.figure.rotation * std::numbers::pi / 180;
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    Polygon corners = unplacedCornersOf(object);
    for (QPointF& corner : corners)
        corner = {object.x + corner.x() * cosine - corner.y() * sine,
                  object.y + corner.x() * sine + corner.y() * cosine};
    return corners;
}

QRectF boundsOfPolygon(const Polygon& polygon) {
    if (polygon.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(polygon, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(polygon, {}, &QPointF::y);
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

QString polygonsText(std::span<const Polygon> polygons) {
    QStringList texts;
    for (const Polygon& polygon : polygons) {
        QStringList points;
        for (const QPointF point : polygon)
            points << formatNumber(point.x()) + u',' + formatNumber(point.y());
        texts << points.join(u' ');
    }
    return texts.join("; ");
}

std::optional<std::vector<Polygon>> parsePolygons(const QString& text) {
    std::vector<Polygon> polygons;
    for (const QString& part : text.split(u';', Qt::SkipEmptyParts)) {
        std::optional<Polygon> polygon = parsePoints(part);
        if (!polygon || polygon->size() < 3)
            return std::nullopt;
        polygons.push_back(*std::move(polygon));
    }
    return polygons;
}

} // namespace fuseyard
