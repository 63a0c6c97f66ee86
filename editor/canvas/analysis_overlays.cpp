#include "editor/canvas/analysis_overlays.h"

#include "editor/canvas/marks.h"
#include "editor/widgets/icons.h"
#include "gamecore/base/indexing.h"
#include "gamecore/scene/canvas.h"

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
    constexpr int badge = 20;
    Canvas canvas(painter, sprites);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::array icons{tintedIcon("error", {badge - 4, badge - 4}, ink),
                           tintedIcon("warning", {badge - 4, badge - 4}, ink)};
    for (const Problem& problem : std::views::reverse(report.problems)) {
        if (problem.level != level || problem.place == Box())
            continue;
        const QRectF place = toRect(problem.place);
        const QRect box(canvas.toDevice(place.topLeft()), canvas.toDevice(place.bottomRight()));
        const QColor colour = problem.severity == Problem::Error ? errorRed : warningGold;
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {devicePen(ink, 4), devicePen(colour, 2)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(box.adjusted(-2, -2, 1, 1), 4, 4);
        }
        const QRect badgeBox(box.topRight() + QPoint(-badge / 4, -3 * badge / 4), QSize(badge, badge));
        painter.setPen(devicePen(ink, 1.5));
        painter.setBrush(colour);
        painter.drawEllipse(badgeBox);
        painter.drawImage(badgeBox.adjusted(2, 2, -2, -2), icons[problem.severity]);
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
