#pragma once

#include <QRectF>

namespace fuseyard {

/// Follows a point smoothly, and never shows what lies beyond a level that is large enough to fill the view.
class Camera {
public:
    /// Logical pixels per unit at which `viewport` shows at least `least` units, with tiles of whole device pixels.
    static double scaleFor(QSizeF viewport, QSizeF least, double pixelRatio);

    /// The next `follow` jumps to its target.
    void cut() { m_placed = false; }
    /// Returns what is in view, in units.
    QRectF follow(QPointF target, QSizeF view, const QRectF& level, double seconds);

private:
    QPointF m_centre;
    bool m_placed = false;
};

} // namespace fuseyard
