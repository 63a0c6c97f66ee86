#include "editor/canvas/reach_shading.h"

#include "editor/canvas/marks.h"
#include "gamecore/base/indexing.h"
#include "gamecore/scene/canvas.h"

#include <bit>
#include <set>

namespace fuseyard {
namespace {

/// The premultiplied colour that lies over a cell.
QRgb overlayColourOf(Tint tint) {
    constexpr std::array opacityByShade{0, 84, 110, 130};
    constexpr int opacityOfLaterStages = 100;
    QColor colour = tint.colour();
    colour.setAlpha(tint.stage > 0 ? opacityOfLaterStages : at(opacityByShade, static_cast<int>(tint.shade)));
    return qPremultiply(colour.rgba());
}

QRectF squareAround(QPointF centre, double side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

} // namespace

QColor Tint::colour() const {
    constexpr std::array<QRgb, 4> byShade{0, 0x00b43c, 0xb06cff, 0xff3040};
    constexpr std::array<QRgb, 6> byStage{0xffd83c, 0xff7ab0, 0x4f8cff, 0xff8a3d, 0x3ce6f0, 0xf3effb};
    if (stage > 0)
        return at(byStage, (stage - 1) % countOf(byStage));
    return at(byShade, static_cast<int>(shade));
}

QList<QLineF> Tint::hatching(const QRectF& box) const {
    QList<QLineF> strokes;
    if (shade == Reach::Shade::BySpecial || shade == Reach::Shade::CutOff)
        strokes << QLineF(box.bottomLeft(), box.topRight());
    if (shade == Reach::Shade::CutOff)
        strokes << QLineF(box.topLeft(), box.bottomRight());
    return strokes;
}

ReachShading::ReachShading(const Reach& reach, GridSize level)
    : m_size(level), m_unlocks(reach.unlocks()),
      m_picture(level.width, level.height, QImage::Format_ARGB32_Premultiplied) {
    std::set<Tint> used;
    Tint previous;
    QRgb colour = 0;
    m_tints.reserve(level.area());
    forEachCell(level, [&](Cell cell) {
        Tint tint{reach.shadeOf(cell)};
        if (tint.shade == Reach::Shade::Reached && !m_unlocks.empty())
            tint.stage = reach.unlocksBefore(cell);
        if (tint != previous) {
            previous = tint;
            colour = overlayColourOf(tint);
            used.insert(tint);
        }
        m_tints.push_back(tint);
        reinterpret_cast<QRgb*>(m_picture.scanLine(cell.y))[cell.x] = colour;
    });
    m_used.assign(used.begin(), used.end());
}

std::vector<ReachShading::Badge> ReachShading::badges(int spacing) const {
    Q_ASSERT(spacing > 0);
    // A badge prefers a cell that its stage surrounds, and then one near the middle of the square.
    const auto drawbackOf = [&](Cell cell) {
        const auto isEdge = [&](Direction side) { return tintAt(cell + offsetOf(side)) != tintAt(cell); };
        const auto edges = static_cast<int>(std::ranges::count_if(allDirections, isEdge));
        return std::pair(edges, manhattan({cell.x % spacing, cell.y % spacing}, {spacing / 2, spacing / 2}));
    };
    std::map<std::array<int, 3>, Cell> best; // By the stage, and the column and row of the square.
    forEachCell(m_size, [&](Cell cell) {
        const int stage = tintAt(cell).stage;
        if (stage == 0)
            return;
        Cell& chosen = best.try_emplace({stage, cell.x / spacing, cell.y / spacing}, cell).first->second;
        if (drawbackOf(cell) < drawbackOf(chosen))
            chosen = cell;
    });
    // Slivers of a stage get no badge, unless it has nothing better.
    std::map<int, int> fewestEdges; // By stage.
    for (const auto& [square, cell] : best) {
        int& fewest = fewestEdges.try_emplace(square.front(), countOf(allDirections)).first->second;
        fewest = std::min(fewest, drawbackOf(cell).first);
    }
    std::vector<Badge> badges;
    for (const auto& [square, cell] : best)
        if (drawbackOf(cell).first == fewestEdges.at(square.front()))
            badges.push_back({cell, square.front()});
    return badges;
}

void ReachShading::drawTints(QPainter& painter, const QRectF& exposed) const {
    constexpr double fewestPixelsForStrokes = 8;
    const QRect cells =
        QRectF(exposed.topLeft() / unitsPerTile, exposed.size() / unitsPerTile).toAlignedRect() & m_picture.rect();
    if (cells.isEmpty())
        return;
    painter.drawImage(QRectF(cells.topLeft() * unitsPerTile, cells.size() * unitsPerTile), m_picture, cells);
    if (pixelsPerTile(painter) >= fewestPixelsForStrokes)
        drawStrokes(painter, cells);
}

/// Draws the hatching, the borders between stages, and an outline that sets the shading off from art of any colour.
void ReachShading::drawStrokes(QPainter& painter, const QRect& cells) const {
    const auto isShaded = [this](Cell cell) { return tintAt(cell).shade != Reach::Shade::None; };
    const auto areStagesApart = [](Tint one, Tint other) { return one.shade == other.shade && one != other; };
    QList<QLineF> strokes;
    QList<QLineF> outline;
    forEachCell(GridSize{cells.width(), cells.height()}, [&](Cell offset) {
        const Cell cell = offset + Cell{cells.x(), cells.y()};
        const Tint tint = tintAt(cell);
        const QRectF box = toRect(boxOf(cell));
        strokes << tint.hatching(box.adjusted(9, 9, -9, -9));
        if (isShaded(cell) != isShaded(cell + offsetOf(Direction::Right)))
            outline << QLineF(box.topRight(), box.bottomRight());
        if (isShaded(cell) != isShaded(cell + offsetOf(Direction::Down)))
            outline << QLineF(box.bottomLeft(), box.bottomRight());
        if (areStagesApart(tint, tintAt(cell + offsetOf(Direction::Right))))
            strokes << QLineF(box.topRight(), box.bottomRight());
        if (areStagesApart(tint, tintAt(cell + offsetOf(Direction::Down))))
            strokes << QLineF(box.bottomLeft(), box.bottomRight());
    });
    painter.setPen(devicePen(Qt::white, 1));
    painter.drawLines(strokes);
    painter.setPen(devicePen(ink, 3));
    painter.drawLines(outline);
    painter.setPen(devicePen(QColor(0xb4, 0xff, 0xc8), 1));
    painter.drawLines(outline);
}

void ReachShading::drawNumbers(QPainter& painter, const QRectF& exposed) {
    constexpr double pixelsBetweenBadges = 150;
    constexpr double areaBadge = 15;
    constexpr double unlockBadge = 20;
    if (m_unlocks.empty())
        return;
    const auto spacing =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(pixelsBetweenBadges / pixelsPerTile(painter)))));
    if (spacing != m_badgeSpacing) {
        m_badgeSpacing = spacing;
        m_badges = badges(spacing);
    }
    const QTransform toPixels = painter.worldTransform();
    const QRectF shown = toPixels.mapRect(exposed);
    painter.save();
    painter.setWorldTransform({});
    for (const Badge& badge : m_badges) {
        const QRectF box = squareAround(toPixels.map(toPoint(boxOf(badge.cell).centre())), areaBadge);
        if (box.intersects(shown))
            drawNumberBadge(painter, box, badge.stage, ink, Tint{Reach::Shade::Reached, badge.stage}.colour());
    }
    for (int stage = 1; stage <= countOf(m_unlocks); ++stage) {
        const QRectF place = toPixels.mapRect(toRect(at(m_unlocks, stage - 1).place));
        const QRectF box = squareAround(place.topLeft() - QPointF(unlockBadge, unlockBadge) / 4, unlockBadge);
        if (box.intersects(shown))
            drawNumberBadge(painter, box, stage, Tint{Reach::Shade::Reached, stage}.colour(), ink);
    }
    painter.restore();
}

} // namespace fuseyard
