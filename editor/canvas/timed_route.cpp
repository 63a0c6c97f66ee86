#include "editor/canvas/timed_route.h"

#include "editor/canvas/marks.h"
#include "gamecore/base/indexing.h"

namespace fuseyard {

QColor colourOfWindow(Tick window) {
    constexpr int orange = 32;
    constexpr int green = 130;
    if (window < narrowestFairWindow)
        return errorRed;
    const Tick spare = std::min(window, widestWindow) - narrowestFairWindow;
    return QColor::fromHsv(orange + (green - orange) * spare / (widestWindow - narrowestFairWindow), 200, 245).toRgb();
}

QString describeWindow(Tick window) {
    const QString seconds =
        QString::number(static_cast<double>(std::min(window, widestWindow)) / ticksPerSecond, 'f', 2);
    return window >= widestWindow ? phrase("%1 s or more", seconds) : phrase("%1 s", seconds);
}

TimedRoute::TimedRoute(const std::vector<Reach::TimedLeg>& legs) {
    for (const Reach::TimedLeg& leg : legs) {
        if (leg.line.empty())
            continue;
        QPainterPath line(toPoint(leg.line.front()));
        for (const Vec point : leg.line)
            line.lineTo(toPoint(point));
        const double start = m_length;
        m_length += line.length();
        if (leg.window > 0)
            m_jumps.push_back({line, leg.window, start, m_length});
        else
            m_walks.push_back(line);
    }
}

void TimedRoute::draw(QPainter& painter, const QRectF& exposed, int chosen) const {
    const auto drawIfExposed = [&](const QPainterPath& line, const QPen& pen) {
        if (line.controlPointRect().adjusted(-1, -1, 1, 1).intersects(exposed))
            strokeOverInk(painter, line, pen);
    };
    for (const QPainterPath& walk : m_walks)
        drawIfExposed(walk, devicePen(Qt::white, 1.5));
    if (hasIndex(m_jumps, chosen))
        drawIfExposed(at(m_jumps, chosen).line, devicePen(Qt::white, 9));
    for (const Jump& jump : m_jumps)
        drawIfExposed(jump.line, devicePen(colourOfWindow(jump.window), jump.window < narrowestFairWindow ? 4 : 2.5));
}

std::vector<CanvasLabel> TimedRoute::labels(double pixelsPerTile, int chosen) const {
    constexpr double fewestPixelsForAll = 10;
    const Tick narrowBelow = pixelsPerTile < fewestPixelsForAll ? narrowestFairWindow : 3 * narrowestFairWindow;
    std::vector<CanvasLabel> labels;
    for (int index = 0; index < countOf(m_jumps); ++index) {
        const Jump& jump = at(m_jumps, index);
        if (jump.window >= narrowBelow && index != chosen)
            continue;
        const QRectF bounds = jump.line.controlPointRect();
        const QPointF above(bounds.center().x(), bounds.top() - 6 * unitsPerTile / pixelsPerTile);
        labels.push_back({describeWindow(jump.window), above, colourOfWindow(jump.window).lighter(125)});
    }
    return labels;
}

} // namespace fuseyard
