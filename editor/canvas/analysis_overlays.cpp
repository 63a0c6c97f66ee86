#include "editor/canvas/analysis_overlays.h"

#include "editor/canvas/marks.h"
#include "editor/widgets/icons.h"
#include "gamecore/base/indexing.h"
#include "gamecore/scene/canvas.h"

#include <QPixmapCache>

#include <cmath>
#include <ranges>

namespace fuseyard {
namespace {

/// Visits the exposed cells that are not 0. Their intensity is the square root of their share of the largest value,
/// so that rarely visited cells still show.
template <typename Visit>
void forEachHeatCell(const TileGrid& heat, const QRectF& exposed, Visit visit) {
    TileValue most = 1;
    const TileGrid empty(heat.size());
    heat.forEachDifference(empty, [&](Cell cell) { most = std::max(most, heat.at(cell)); });
    heat.forEachDifference(empty, [&](Cell cell) {
        if (exposed.intersects(toRect(boxOf(cell))))
            visit(toRect(boxOf(cell)), std::sqrt(static_cast<double>(heat.at(cell)) / most));
    });
}

/// How many pixels a problem's mark reaches beyond its box.
constexpr QMargins problemMarkMargins(5, 17, 17, 5);

QPixmap problemBadge(Problem::Severity severity, const QColor& colour) {
    constexpr int side = 22;
    const QString key = "problem badge " + QString::number(severity);
    QPixmap badge;
    if (QPixmapCache::find(key, &badge))
        return badge;
    badge = QPixmap(side, side);
    badge.fill(Qt::transparent);
    QPainter painter(&badge);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(devicePen(ink, 1.5));
    painter.setBrush(colour);
    painter.drawEllipse(1, 1, side - 2, side - 2);
    painter.drawImage(3, 3, tintedIcon(severity == Problem::Error ? "error" : "warning", {side - 6, side - 6}, ink));
    painter.end();
    QPixmapCache::insert(key, badge);
    return badge;
}

/// The box is in device pixels.
void drawProblemMark(QPainter& painter, const QRect& box, Problem::Severity severity) {
    const QColor colour = severity == Problem::Error ? errorRed : warningGold;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {devicePen(ink, 4), devicePen(colour, 2)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(box.adjusted(-2, -2, 1, 1), 4, 4);
    }
    painter.drawPixmap(box.topRight() - QPoint(6, 16), problemBadge(severity, colour));
}

/// A view of a whole level may hold hundreds of marks of a few sizes, and copying one is far quicker than stroking it.
QPixmap problemMark(QSize box, Problem::Severity severity) {
    const QString key = QString("problem mark %1 %2 %3").arg(severity).arg(box.width()).arg(box.height());
    QPixmap mark;
    if (QPixmapCache::find(key, &mark))
        return mark;
    mark = QPixmap(box.grownBy(problemMarkMargins));
    mark.fill(Qt::transparent);
    QPainter painter(&mark);
    drawProblemMark(painter, QRect(QPoint(problemMarkMargins.left(), problemMarkMargins.top()), box), severity);
    painter.end();
    QPixmapCache::insert(key, mark);
    return mark;
}

} // namespace

void drawArcs(QPainter& painter, const std::vector<Reach::Arc>& arcs, const QColor& colour) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {devicePen(ink, 4), devicePen(colour, 2)}) {
        painter.setPen(pen);
        for (const Reach::Arc& arc : arcs) {
            QPolygonF points;
            for (const Vec point : arc)
                points << toPoint(point);
            painter.drawPolyline(points);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

const Problem* problemAt(const ValidationReport& report, int level, QPointF point) {
    const auto found = std::ranges::find_if(report.problems, [&](const Problem& problem) {
        return problem.level == level && toRect(problem.place).contains(point);
    });
    return found != report.problems.end() ? &*found : nullptr;
}

void drawProblems(QPainter& painter, SpriteCache& sprites, const ValidationReport& report, int level) {
    constexpr int largestCopiedSide = 128;
    const QRect device(QPoint(), QSize(painter.device()->width(), painter.device()->height()) *
                                     painter.device()->devicePixelRatio());
    const Canvas canvas(painter, sprites);
    for (const Problem& problem : std::views::reverse(report.problems)) {
        if (problem.level != level || problem.place == Box())
            continue;
        const QRectF place = toRect(problem.place);
        const QRect box(canvas.toDevice(place.topLeft()), canvas.toDevice(place.bottomRight()));
        const QRect covered = box + problemMarkMargins;
        if (!covered.intersects(device))
            continue;
        if (std::max(box.width(), box.height()) <= largestCopiedSide)
            painter.drawPixmap(covered.topLeft(), problemMark(box.size(), problem.severity));
        else
            drawProblemMark(painter, box, problem.severity);
    }
}

CanvasLabel messageLabel(const Problem& problem, double pixelsPerTile) {
    constexpr double pixelsAbove = 20;
    const QRectF place = toRect(problem.place);
    return {problem.message, {place.center().x(), place.top() - pixelsAbove * unitsPerTile / pixelsPerTile}};
}

void drawBotStats(QPainter& painter, const BotMatchStats& botStats, int level, const QRectF& exposed) {
    if (!hasIndex(botStats.levels, level))
        return;
    const BotMatchStats::Heatmap& heat = at(botStats.levels, level);
    painter.fillRect(toRect(heat.traffic.size()) & exposed, QColor(0x13, 0x10, 0x20, 110));
    forEachHeatCell(heat.traffic, exposed, [&](const QRectF& cell, double intensity) {
        painter.fillRect(cell, QColor(0xff, 0x90 + qRound(0x60 * intensity), qRound(0x80 * intensity),
                                      30 + qRound(190 * intensity)));
    });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(devicePen(ink, 1));
    painter.setBrush(errorRed);
    forEachHeatCell(heat.deaths, exposed, [&](const QRectF& cell, double intensity) {
        if (intensity > 0.25)
            painter.drawEllipse(cell.center(), 15 * intensity, 15 * intensity);
    });
    painter.setRenderHint(QPainter::Antialiasing, false);
}

std::vector<CanvasLabel> winRateLabels(const BotMatchStats& botStats, int level) {
    std::vector<CanvasLabel> labels;
    for (const BotMatchStats::SpawnStats& start : botStats.starts) {
        if (start.level != level)
            continue;
        const QRectF place = toRect(start.place);
        labels.push_back(
            {phrase("Wins %1%", std::round(100 * start.wins / start.matches)), {place.center().x(), place.top()}});
    }
    return labels;
}

} // namespace fuseyard
