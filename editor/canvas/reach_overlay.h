#pragma once

#include "editor/canvas/difficulty_strip.h"
#include "editor/canvas/reach_legend.h"

namespace fuseyard {

/// Shows where players can get to. It draws the shading and the timed route on the canvas, and as a widget it is the
/// bar below the canvas, with their legend and difficulty strip.
class ReachOverlay final : public QWidget {
    Q_OBJECT

public:
    explicit ReachOverlay(QWidget* parent);

    /// `reach` is null if there is nothing to show. The shading is that of `newer`, if there is one. Calling it again
    /// with the same values costs nothing.
    void setReach(const std::shared_ptr<const Reach>& reach, int level, GridSize size,
                  const std::shared_ptr<const Reach>& newer = nullptr);
    /// Makes the next `setReach` begin anew.
    void clear();
    /// Whether the route is drawn on the canvas. The strip shows it either way.
    void setShowsRoute(bool shows) { m_showsRoute = shows; }

    /// The painter is in units.
    void draw(QPainter& painter, const QRectF& exposed);
    std::vector<CanvasLabel> labels(double pixelsPerTile) const;

    /// It is null if nothing is shaded.
    const ReachShading* shading() const { return m_shading ? &*m_shading : nullptr; }
    ReachLegend& legend() { return *m_legend; }
    DifficultyStrip& strip() { return *m_strip; }

private:
    std::shared_ptr<const Reach> m_reach;
    std::shared_ptr<const Reach> m_shadedReach;
    int m_level = -1;
    std::optional<ReachShading> m_shading;
    TimedRoute m_route;
    bool m_showsRoute = true;
    ReachLegend* m_legend;
    DifficultyStrip* m_strip;
};

} // namespace fuseyard
