#pragma once

#include "editor/canvas/overlays.h"

#include <QPainterPath>

namespace fuseyard {

/// Shows the cells that are locked against the generator: tinted, with a dashed outline and a padlock.
class LockOverlay {
public:
    /// The painter is in units.
    void draw(QPainter& painter, const Level& level, const QRectF& exposed);

private:
    void follow(const Level& level);
    void drawPadlocks(QPainter& painter) const;

    /// What the members below were made from.
    QString m_text;
    GridSize m_levelSize;

    QRegion m_cells;
    QPainterPath m_outline; ///< In units. It is empty if the cells are too ragged to outline quickly.
    QImage m_padlock;
    AreaTint m_tint;
};

} // namespace fuseyard
