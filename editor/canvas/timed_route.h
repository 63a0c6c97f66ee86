#pragma once

#include "editor/canvas/labels.h"
#include "gamecore/analysis/validation_report.h"

#include <QPainterPath>

namespace fuseyard {

/// Returns the colour of a jump whose take-off works for so many ticks: red if it is tight, and then from orange to
/// green.
QColor colourOfWindow(Tick window);
/// Returns words such as "0.05 s".
QString describeWindow(Tick window);

/// The most forgiving route through a level, measured out for drawing. All lengths are in units.
class TimedRoute {
public:
    /// One jump of the route.
    struct Jump {
        QPainterPath line;
        Tick window = 0;
        double start = 0; ///< How far along the route it begins.
        double end = 0;
    };

    TimedRoute() = default;
    explicit TimedRoute(const std::vector<Reach::TimedLeg>& legs);

    bool isEmpty() const { return m_length == 0; }
    double length() const { return m_length; }
    /// In the order in which they are made.
    const std::vector<Jump>& jumps() const { return m_jumps; }

    /// `chosen` is the index of a jump to emphasise, or -1. The painter is in units.
    void draw(QPainter& painter, const QRectF& exposed, int chosen) const;
    /// Returns the windows of the narrow jumps and the chosen one. From far away, only tight jumps count as narrow.
    std::vector<CanvasLabel> labels(double pixelsPerTile, int chosen) const;

private:
    std::vector<QPainterPath> m_walks;
    std::vector<Jump> m_jumps;
    double m_length = 0;
};

} // namespace fuseyard
