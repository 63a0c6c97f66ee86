#pragma once

#include "editor/canvas/timed_route.h"

#include <QWidget>

namespace fuseyard {

/// Draws how hard a route is from its start to its end, with a peak for each jump. A click or the arrow keys choose a
/// jump.
class DifficultyStrip final : public QWidget {
    Q_OBJECT

public:
    explicit DifficultyStrip(QWidget* parent = nullptr);

    /// No jump is chosen afterwards.
    void setRoute(TimedRoute route);
    /// Marks the jumps that the canvas shows. The area is in units.
    void setVisibleArea(const QRectF& area);
    /// The index of the chosen jump, or -1.
    int chosen() const { return m_chosen; }
    /// Returns the top of a jump's peak, in pixels.
    QPointF peakOf(int jump) const;

signals:
    /// The area holds the jump, and is in units.
    void jumpChosen(const QRectF& area);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF plotArea() const;
    double xOf(double distance) const;
    double yOf(double window) const;
    /// Returns -1 if the route has no jumps.
    int jumpNearest(double x) const;
    int tightestJump() const;
    QString summary() const;
    void choose(int jump);
    void drawCaption(QPainter& painter) const;
    void drawCurve(QPainter& painter) const;

    TimedRoute m_route;
    QRectF m_visibleArea;
    int m_chosen = -1;
};

} // namespace fuseyard
