#include "gamecore/collaboration/extents.h"

#include "gamecore/map/identity.h"

#include <QSet>

#include <cmath>

namespace fuseyard::collab {
namespace {

/// `outwards` is 1 for the right and the bottom edge, and -1 for the others.
int movedEdge(const merge::ThreeWay<int>& edge, int outwards, bool yields) {
    if (edge.theirs == edge.base)
        return edge.ours;
    if (edge.ours == edge.base)
        return edge.theirs;
    const bool haveBothGrown = (edge.ours - edge.base) * outwards > 0 && (edge.theirs - edge.base) * outwards > 0;
    if (haveBothGrown)
        return outwards * std::max(edge.ours * outwards, edge.theirs * outwards);
    return yields ? edge.ours : edge.theirs;
}

QSet<QString> objectsOutside(const Level& level, const QRect& kept, GridSize tilePixels) {
    const QPoint corner = extentOf(level).topLeft();
    QSet<QString> ids;
    for (const Object& object : *level.objects) {
        const double x = corner.x() + std::floor(object.x / tilePixels.width);
        const double y = corner.y() + std::floor(object.y / tilePixels.height);
        if (x < kept.left() || x > kept.right() || y < kept.top() || y > kept.bottom())
            ids.insert(object.id);
    }
    return ids;
}

} // namespace

QRect extentOf(const Level& level) {
    const Cell origin = level.origin.value_or(LevelOrigin()).cell;
    return {-origin.x, -origin.y, level.size.width, level.size.height};
}

Level withExtent(const Level& level, const QRect& extent, GridSize tilePixels) {
    const QPoint shift = extentOf(level).topLeft() - extent.topLeft();
    Map holder{.name = {}, .game = {}, .tilePixels = tilePixels, .levels = {level}};
    holder.resizeLevel(0, {extent.width(), extent.height()}, {shift.x(), shift.y()});
    return holder.levels.front();
}

QRect withMovedEdges(const merge::ThreeWay<QRect>& extents, bool yields) {
    const auto edge = [&](int (QRect::*side)() const noexcept, int outwards) {
        return movedEdge(extents.transformed([side](const QRect& each) { return (each.*side)(); }), outwards, yields);
    };
    return {QPoint(edge(&QRect::left, -1), edge(&QRect::top, -1)),
            QPoint(edge(&QRect::right, 1), edge(&QRect::bottom, 1))};
}

bool paintsOutside(const Level& base, const Level& side, const QRect& kept) {
    const QRect extent = extentOf(side);
    if (kept.contains(extent))
        return false;
    const QPoint shift = extent.topLeft() - extentOf(base).topLeft();
    const QStringList baseIds = idsOf(base.layers);
    const QStringList ids = idsOf(side.layers);
    bool found = false;
    for (int index = 0; index < countOf(side.layers) && !found; ++index) {
        const auto old = static_cast<int>(baseIds.indexOf(ids[index]));
        const TileGrid oldTiles = old >= 0 ? at(base.layers, old).tiles : TileGrid();
        const TileGrid& tiles = at(side.layers, index).tiles;
        tiles.forEachDifference(TileGrid(side.size), [&](Cell cell) {
            const bool isOutside = !kept.contains(extent.x() + cell.x, extent.y() + cell.y);
            if (isOutside && tiles.at(cell) != oldTiles.at(cell + Cell{shift.x(), shift.y()}))
                found = true;
        });
    }
    return found;
}

bool placesOutside(const Level& base, const Level& side, const QRect& kept, GridSize tilePixels) {
    return !objectsOutside(base, kept, tilePixels).contains(objectsOutside(side, kept, tilePixels));
}

} // namespace fuseyard::collab
