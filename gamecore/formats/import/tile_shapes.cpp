#include "gamecore/formats/import/tile_shapes.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/map/implied.h"
#include "gamecore/physics/polygon_cover.h"

#include <cmath>
#include <set>

namespace fuseyard {
namespace {

GridSize picturePixelsOf(const Tileset& tileset, int number) {
    const auto picture = tileset.pictures.find(number);
    if (picture == tileset.pictures.end())
        return tileset.image.value_or(TileImage()).tile;
    return picture->second.size.area() > 0 ? picture->second.size : imageSizeOf(picture->second.file.bytes);
}

/// Returns a point's place within a picture, from 0 to 1 on each axis, after the flips of `value`.
QPointF flippedShareOf(QPointF point, const QRectF& picture, TileValue value) {
    QPointF share((point.x() - picture.left()) / picture.width(), (point.y() - picture.top()) / picture.height());
    if ((value & tile::flippedDiagonally) != 0)
        share = share.transposed();
    if ((value & tile::flippedHorizontally) != 0)
        share.setX(1 - share.x());
    if ((value & tile::flippedVertically) != 0)
        share.setY(1 - share.y());
    return share;
}

/// Returns the shapes of a tile as they lie in a picture with those corners, which go clockwise from its top left.
std::vector<Polygon> shapesWithin(const Map& map, TileValue value, const Polygon& corners) {
    const auto [tileset, tile, number] = map.tileOf(value);
    if (!tile)
        return {};
    std::vector<Polygon> shapes = tile->shapes;
    if (tile->collision == Collision::SlopeUp || tile->collision == Collision::SlopeDown)
        shapes = {{{0, 1}, {1, 1}, {tile->collision == Collision::SlopeUp ? 1.0 : 0.0, 0}}};
    const QRectF picture = shapes.empty() ? QRectF() : tileAreaOf(map, *tileset, number);
    for (Polygon& shape : shapes) {
        for (QPointF& point : shape) {
            const QPointF share = flippedShareOf(point, picture, value);
            point = corners[0] + (corners[1] - corners[0]) * share.x() + (corners[3] - corners[0]) * share.y();
        }
    }
    return shapes;
}

/// A floor lies below its line, and a wall on both sides of it.
Polygon stripAlong(QPointF from, QPointF to) {
    const QPointF way = to - from;
    if (std::abs(way.x()) >= std::abs(way.y())) {
        const QPointF down(0, 2 * slantStepHeight);
        return {from, to, to + down, from + down};
    }
    const QPointF aside(slantStepHeight / 2.0, 0);
    return {from - aside, to - aside, to + aside, from + aside};
}

double snappedToCellEdge(double place) {
    constexpr double tolerance = 1.0 / 16;
    constexpr double precision = 1024;
    const double edge = std::round(place) + 0.0;
    return std::abs(place - edge) < tolerance ? edge : std::round(place * precision) / precision;
}

} // namespace

QRectF tileAreaOf(const Map& map, const Tileset& tileset, int number) {
    const GridSize pixels = tileset.trueSize ? picturePixelsOf(tileset, number) : GridSize();
    if (pixels.area() == 0)
        return {0, 0, 1, 1};
    const auto across = [&](int length) { return static_cast<double>(length) / map.tilePixels.width; };
    const auto down = [&](int length) { return static_cast<double>(length) / map.tilePixels.height; };
    return {across(tileset.offset.x), 1 + down(tileset.offset.y - pixels.height), across(pixels.width),
            down(pixels.height)};
}

std::vector<Polygon> shapesOfTile(const Map& map, TileValue value) {
    const auto [tileset, tile, number] = map.tileOf(value);
    if (!tile || tile->shapes.empty())
        return {};
    const QRectF area = tileAreaOf(map, *tileset, number);
    return shapesWithin(map, value, {area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()});
}

std::vector<Polygon> shapesOfFigure(const Map& map, const Object& object) {
    Polygon corners = cornersOf(object);
    for (QPointF& corner : corners)
        corner = {corner.x() * unitsPerTile / map.tilePixels.width, corner.y() * unitsPerTile / map.tilePixels.height};
    std::vector<Polygon> shapes;
    if (object.figure.shape == u"tile") {
        shapes = shapesWithin(map, object.figure.tile, corners);
    } else if (object.figure.shape == u"polyline" && !corners.empty() && corners.front() != corners.back()) {
        for (int index = 1; index < countOf(corners); ++index)
            shapes.push_back(stripAlong(at(corners, index - 1), at(corners, index)));
    }
    if (shapes.empty())
        shapes.push_back(std::move(corners));
    return shapes;
}

void setTileShapes(Tile& tile, std::vector<Polygon> shapes) {
    using Corners = std::set<std::pair<double, double>>;
    Corners corners;
    for (Polygon& shape : shapes) {
        for (QPointF& point : shape) {
            point = {snappedToCellEdge(point.x()), snappedToCellEdge(point.y())};
            corners.emplace(point.x(), point.y());
        }
    }
    const bool isSolid = tile.collision == Collision::Solid;
    if (shapes.size() == 1 && corners == Corners{{0, 0}, {1, 0}, {0, 1}, {1, 1}})
        return;
    if (isSolid && shapes.size() == 1 && corners == Corners{{1, 0}, {0, 1}, {1, 1}})
        tile.collision = Collision::SlopeUp;
    else if (isSolid && shapes.size() == 1 && corners == Corners{{0, 0}, {0, 1}, {1, 1}})
        tile.collision = Collision::SlopeDown;
    else if (isSolid || tile.collision == Collision::OneWay)
        tile.shapes = std::move(shapes);
}

} // namespace fuseyard
