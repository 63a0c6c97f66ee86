#include "gamecore/physics/polygon_cover.h"

#include "gamecore/base/indexing.h"

#include <cmath>
#include <set>

namespace fuseyard {
namespace {

/// Quarters of a unit are exact both as doubles and as `Fixed` numbers, so they can be compared.
double toQuarters(double length) {
    return std::round(length * 4) / 4;
}

bool isOnGrid(double place) {
    return std::fmod(place, unitsPerTile) == 0;
}

/// Where a side of a trapezoid meets its top and its bottom.
struct TrapezoidSide {
    double top = 0;
    double bottom = 0;

    double at(double share) const { return toQuarters(std::lerp(top, bottom, share)); }
    bool isUpright() const { return top == bottom; }
    /// Whether it begins at the edge of a cell, and moves by exactly `run` on its way down.
    bool isGridSlope(double run) const { return isOnGrid(top) && bottom - top == run; }
};

void addBox(PolygonCover& cover, double left, double right, double top, double bottom) {
    if (right > left && bottom > top)
        cover.boxes.emplace_back(QPointF(left, top), QPointF(right, bottom));
}

void coverWithSlopes(TrapezoidSide left, TrapezoidSide right, double top, double bottom, PolygonCover& cover) {
    const int rows = qRound((bottom - top) / unitsPerTile);
    for (int row = 0; row < rows; ++row) {
        const double share = static_cast<double>(row) / rows;
        const double y = top + row * unitsPerTile;
        const auto cellFrom = [y](double x) { return Cell{qRound(x / unitsPerTile), qRound(y / unitsPerTile)}; };
        if (!left.isUpright())
            cover.slopes.emplace_back(cellFrom(left.at(share) - unitsPerTile), Collision::SlopeUp);
        if (!right.isUpright())
            cover.slopes.emplace_back(cellFrom(right.at(share)), Collision::SlopeDown);
        addBox(cover, left.at(share), right.at(share), y, y + unitsPerTile);
    }
}

void coverTrapezoid(TrapezoidSide left, TrapezoidSide right, double top, double bottom, PolygonCover& cover) {
    const double height = bottom - top;
    if (left.isUpright() && right.isUpright()) {
        addBox(cover, left.top, right.top, top, bottom);
        return;
    }
    if (isOnGrid(top) && isOnGrid(bottom) && (left.isUpright() || left.isGridSlope(-height)) &&
        (right.isUpright() || right.isGridSlope(height))) {
        coverWithSlopes(left, right, top, bottom, cover);
        return;
    }
    cover.hasSteps = true;
    const auto strips = static_cast<int>(std::ceil(height / slantStepHeight));
    for (int strip = 0; strip < strips; ++strip) {
        const double upper = top + strip * slantStepHeight;
        const double lower = std::min(upper + slantStepHeight, bottom);
        const double middle = ((upper + lower) / 2 - top) / height;
        addBox(cover, left.at(middle), right.at(middle), upper, lower);
    }
}

/// The work grows with the square of the corners, so a polygon with very many keeps only some.
Polygon withFewerCorners(const Polygon& polygon) {
    constexpr std::size_t mostCorners = 512;
    const std::size_t stride = polygon.size() / mostCorners + 1;
    Polygon kept;
    for (std::size_t index = 0; index < polygon.size(); index += stride)
        kept.emplace_back(toQuarters(polygon[index].x()), toQuarters(polygon[index].y()));
    return kept;
}

/// Returns the edges that run through a band in which the polygon has no corner, from left to right.
std::vector<TrapezoidSide> sidesWithin(const Polygon& polygon, double top, double bottom) {
    std::vector<TrapezoidSide> sides;
    for (int index = 0; index < countOf(polygon); ++index) {
        const QPointF from = at(polygon, index);
        const QPointF to = at(polygon, (index + 1) % countOf(polygon));
        if (std::min(from.y(), to.y()) > top || std::max(from.y(), to.y()) < bottom)
            continue;
        const TrapezoidSide edge{from.x(), to.x()};
        const double rise = to.y() - from.y();
        sides.push_back({edge.at((top - from.y()) / rise), edge.at((bottom - from.y()) / rise)});
    }
    std::ranges::sort(sides, {}, [](TrapezoidSide side) { return std::pair(side.top + side.bottom, side.top); });
    return sides;
}

} // namespace

PolygonCover coverPolygon(Polygon polygon, const QRectF& bounds) {
    constexpr std::size_t mostPieces = 100'000;
    polygon = withFewerCorners(polygon);
    std::set<double> cuts;
    for (const QPointF corner : polygon)
        cuts.insert(std::clamp(corner.y(), bounds.top(), bounds.bottom()));
    PolygonCover cover;
    const std::vector<double> lines(cuts.begin(), cuts.end());
    for (std::size_t band = 1; band < lines.size(); ++band) {
        const std::vector<TrapezoidSide> sides = sidesWithin(polygon, lines[band - 1], lines[band]);
        for (std::size_t side = 1; side < sides.size() && cover.boxes.size() + cover.slopes.size() < mostPieces;
             side += 2)
            coverTrapezoid(sides[side - 1], sides[side], lines[band - 1], lines[band], cover);
    }
    return cover;
}

void joinBoxes(std::vector<QRectF>& boxes) {
    std::ranges::sort(boxes, {}, [](const QRectF& box) { return std::tuple(box.top(), box.bottom(), box.left()); });
    std::vector<QRectF> joined;
    for (const QRectF& box : boxes) {
        QRectF* last = joined.empty() ? nullptr : &joined.back();
        if (last && last->top() == box.top() && last->bottom() == box.bottom() && last->right() >= box.left())
            last->setRight(std::max(last->right(), box.right()));
        else
            joined.push_back(box);
    }
    boxes = std::move(joined);
}

} // namespace fuseyard
